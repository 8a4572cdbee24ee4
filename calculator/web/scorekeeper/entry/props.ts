import type { EntryForm, GameFile } from "../../generated/types";
import type { Draft } from "../../model/draft";

/** The props shared by the components with which a round is entered. */
export interface DraftProps {
  game: GameFile;
  /** What this game asks of each player: the range of points, the grid, any extra counts. */
  form: EntryForm;
  /** The round as typed so far. */
  draft: Draft;
  update: (change: (draft: Draft) => Draft) => void;
}

/** The dialogs that open over the panel. */
export type EntryDialog = "cards" | "bonus" | "options" | "finisher";
