/**
 * The user's choices on how to read an imported score sheet. Python rereads it after each change.
 */
import type { Calls, SheetEdits } from "../../generated/types";

export type ReadingOptions = Omit<Calls["preview"]["with"], "base64" | "edits"> & {
  edits: SheetEdits;
};

/**
 * `counted` means that the finishers' scores are already doubled. `running` says which games'
 * numbers are running totals, and `included` which rows and columns to read, by their keys.
 */
export const DEFAULT_OPTIONS: ReadingOptions = {
  game: null,
  counted: false,
  running: {},
  included: {},
  edits: {},
};

export interface Editing {
  options: ReadingOptions;
  onOptions: (options: ReadingOptions) => void;
}

type KeyedEdits = Required<Omit<SheetEdits, "target">>;

/** Merges entries into one of the maps in `edits`, which are keyed by game or by row. */
export function edit<Name extends keyof KeyedEdits>(
  { options, onOptions }: Editing,
  name: Name,
  added: KeyedEdits[Name],
): void {
  const { edits } = options;
  onOptions({ ...options, edits: { ...edits, [name]: { ...edits[name], ...added } } });
}
