import type { EntryForm, GameFile } from "../../generated/types";
import type { Draft } from "../../model/draft";

/** What every part of the entry panel is given. */
export interface DraftProps {
  game: GameFile;
  form: EntryForm;
  draft: Draft;
  update: (change: (draft: Draft) => Draft) => void;
}

/** The dialogs that open over the panel. */
export type EntryDialog = "cards" | "bonus" | "options" | "finisher";
