import type { GameFile } from "../generated/types";
import type { Draft } from "./draft";

/** What every part of the entry panel is given. */
export interface DraftProps {
  game: GameFile;
  draft: Draft;
  /** Changes the latest draft, which a quick typist may have moved on since the last drawing. */
  update: (change: (draft: Draft) => Draft) => void;
}

/** The dialogs that open over the panel. */
export type Side = "cards" | "options" | "finisher";
