/** What the user says about an imported sheet. Python reads it again after each change. */
import type { Calls } from "../../generated/types";

export type ReadingOptions = Pick<Calls["preview"]["with"], "answers" | "target">;

export const DEFAULT_OPTIONS: ReadingOptions = { answers: {}, target: null };

export interface Editing {
  options: ReadingOptions;
  onOptions: (options: ReadingOptions) => void;
}

/** The user's own answer shows at once, before Python has read the sheet again. */
export function isAnswered(
  { options }: Editing,
  key: string,
  value: string,
  read: boolean,
): boolean {
  return key in options.answers ? options.answers[key] === value : read;
}

/** Answers go by line. One that left a line out may be about the very line that was corrected. */
export function afterEdit(options: ReadingOptions, before: string, after: string): ReadingOptions {
  const hasSameLines = before.split("\n").length === after.split("\n").length;
  const kept = Object.entries(options.answers).filter(([, it]) => hasSameLines && it !== "skip");
  return kept.length || options.target
    ? { ...options, answers: Object.fromEntries(kept) }
    : DEFAULT_OPTIONS;
}

export function answer({ options, onOptions }: Editing, key: string, value: string): void {
  onOptions({ ...options, answers: { ...options.answers, [key]: value } });
}
