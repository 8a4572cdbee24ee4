/** What each key, and each tap on a player, does to the round that is being typed. */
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
  // Over an old number, the sign alone flips it, and the sign then a digit is a new negative.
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
  // The sign goes with the last digit, or the next number would be negative by surprise.
  const erased = withTyped(draft, typed.slice(0, -1).replace(/^-$/, ""));
  const isBack = cellsBefore && !currentEntry(erased).typed;
  return isBack ? withEntry(erased, { cells: cellsBefore, cellsBefore: undefined }) : erased;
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

/** Its number is selected, so that the next digit replaces it. */
export const select = (draft: Draft, seat: number): Draft => ({ ...draft, seat, restartWith: "" });

/** To the next player who still has something to enter or to mend, if there is one. */
export function advance(draft: Draft, form: EntryForm): Draft {
  const range = rangeOf(draft, form);
  const needsWork = (entry: DraftEntry) => !isFilled(entry) || isOutOfRange(entry, range);
  if (needsWork(currentEntry(draft))) return draft;
  const later = draft.entries.findIndex((entry, seat) => seat > draft.seat && needsWork(entry));
  const next = later >= 0 ? later : draft.entries.findIndex(needsWork);
  return next >= 0 ? select(draft, next) : draft;
}

export const toggleFinisher = (draft: Draft, seat: number): Draft =>
  draft.entries[seat]?.sitsOut
    ? draft
    : { ...draft, finisher: draft.finisher === seat ? null : seat };

/** A tap on a flag also goes to that player, unless their points are already there. */
export function tapFlag(draft: Draft, seat: number): Draft {
  const entry = draft.entries[seat];
  const marked = toggleFinisher(draft, seat);
  return seat === draft.seat || !entry || isFilled(entry) ? marked : select(marked, seat);
}

/** Marking the finisher also selects the next player, unless there may be tallies to add. */
export function finishAndAdvance(draft: Draft, form: EntryForm): Draft {
  const marked = toggleFinisher(draft, draft.seat);
  const isDone = marked.finisher === draft.seat && !form.tallies.length;
  return isDone ? advance(marked, form) : marked;
}
