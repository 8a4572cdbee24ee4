/** What each key, and each tap on a player, does to the draft: the round that is being typed. */
import type { EntryForm } from "../generated/types";
import {
  currentEntry,
  type Draft,
  type DraftEntry,
  isFilled,
  isOutOfRange,
  rangeOf,
  withEntry,
} from "./draft";
import { isCard, UNSET } from "./grid";

const MAX_DIGITS = 4;
const MAX_CHARACTERS = 9;

function withTyped(draft: Draft, typed: string): Draft {
  const { cells } = currentEntry(draft);
  const change = { typed, cells: null, sitsOut: false, ...(cells && { cellsBefore: cells }) };
  return { ...withEntry(draft, change), restartWith: null };
}

export function typeDigit(draft: Draft, digit: string): Draft {
  const before = draft.restartWith ?? currentEntry(draft).typed;
  if (before.replace("-", "").length >= MAX_DIGITS) return draft;
  return withTyped(draft, (before + digit).replace(/^(-?)0(?=\d)/, "$1"));
}

export function flipSign(draft: Draft): Draft {
  const { typed } = currentEntry(draft);
  const unsigned = typed.replace(/^[-+]\s*|-$/, "");
  const flipped = withTyped(draft, /^-|-$/.test(typed) ? unsigned : `-${unsigned}`);
  // If the number was selected, it stays so: the next digit starts a new, negative number.
  return { ...flipped, restartWith: draft.restartWith === null || !typed ? null : "-" };
}

/** One step back: a digit, or a grid's last card. */
export function erase(draft: Draft): Draft {
  const { typed, cells, cellsBefore } = currentEntry(draft);
  if (cells) {
    const last = cells.findLastIndex(isCard);
    return withEntry(draft, {
      cells: last < 0 ? null : cells.with(last, UNSET),
      cellsBefore: undefined,
    });
  }
  // Erase the sign with the last digit, or the next number would be negative by surprise.
  const erased = withTyped(draft, typed.slice(0, -1).replace(/^-$/, ""));
  const restoresGrid = cellsBefore && !currentEntry(erased).typed;
  return restoresGrid ? withEntry(erased, { cells: cellsBefore, cellsBefore: undefined }) : erased;
}

/**
 * What a key of a physical keyboard does to the number, if anything. Every character stays on
 * screen as it was typed, so that "5 + 3" is refused and not taken for 3 or 53.
 */
export function changeForKey(key: string): ((draft: Draft) => Draft) | undefined {
  if (key === "Backspace") return erase;
  if (key.length > 1) return undefined;
  return (draft) => {
    const before = draft.restartWith ?? currentEntry(draft).typed;
    const isStray = !before && !/[-+−.,\d]/.test(key);
    if (isStray || before.length >= MAX_CHARACTERS) return draft;
    return withTyped(draft, before + key);
  };
}

/** Moves to a player and selects their number, so that the next digit replaces it. */
export const select = (draft: Draft, seat: number): Draft => ({ ...draft, seat, restartWith: "" });

/**
 * Selects the next player whose entry is missing or out of range, once the current one is valid.
 */
export function advance(draft: Draft, form: EntryForm): Draft {
  const range = rangeOf(draft, form);
  const needsInput = (entry: DraftEntry) => !isFilled(entry) || isOutOfRange(entry, range);
  if (needsInput(currentEntry(draft))) return draft;
  const later = draft.entries.findIndex((entry, seat) => seat > draft.seat && needsInput(entry));
  const next = later >= 0 ? later : draft.entries.findIndex(needsInput);
  return next >= 0 ? select(draft, next) : draft;
}

export const toggleFinisher = (draft: Draft, seat: number): Draft =>
  draft.entries[seat]?.sitsOut
    ? draft
    : { ...draft, finisher: draft.finisher === seat ? null : seat };

/**
 * Toggles the finisher (who ended the round), and selects that player if they have no points yet.
 */
export function tapFlag(draft: Draft, seat: number): Draft {
  const entry = draft.entries[seat];
  const marked = toggleFinisher(draft, seat);
  return seat === draft.seat || !entry || isFilled(entry) ? marked : select(marked, seat);
}

/** Toggles the finisher, then advances, unless the game also has counts (`tallies`) to enter. */
export function finishAndAdvance(draft: Draft, form: EntryForm): Draft {
  const marked = toggleFinisher(draft, draft.seat);
  const isDone = marked.finisher === draft.seat && !form.tallies.length;
  return isDone ? advance(marked, form) : marked;
}
