/** What the user has said about a sheet. Python reads it again after each change. */
import type { Calls, SheetEdits } from "../../generated/types";

export type ReadingOptions = Omit<Calls["preview"]["with"], "base64" | "edits"> & {
  edits: SheetEdits;
};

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

type Keyed = Required<Omit<SheetEdits, "target">>;

/** Adds to one of the edits that go by the key of a game or of a row. */
export function edit<Name extends keyof Keyed>(
  { options, onOptions }: Editing,
  name: Name,
  added: Keyed[Name],
): void {
  const { edits } = options;
  onOptions({ ...options, edits: { ...edits, [name]: { ...edits[name], ...added } } });
}
