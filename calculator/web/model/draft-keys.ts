/** What typing, Next and the flags do to the draft: the round that is being entered. */
import type { EntryForm, GameDescription } from "../generated/types";
import {
  blankEntry,
  currentEntry,
  type Draft,
  type DraftEntry,
  isFilled,
  isOutOfRange,
  rangeOf,
  withEntry,
} from "./draft";
import { readNumber } from "./read-number";

/** Moves to a player and selects their number, so that the next digit replaces it. */
export const select = (draft: Draft, seat: number): Draft => ({ ...draft, seat, isSelected: true });

/** Takes the text of a player's field. */
export function withTyped(draft: Draft, seat: number, typed: string): Draft {
  const here = { ...draft, seat, isSelected: false };
  const { cells, cellsBefore } = currentEntry(here);
  const grid = cells ?? cellsBefore;
  if (grid && !typed) {
    return withEntry(select(here, seat), { typed, cells: grid, cellsBefore: undefined });
  }
  // A 0 typed for this player shows that another's flag was a mistake.
  const others = erasing(here, (entry) => !!entry.isFromFlag && entry.typed === typed);
  const change = { typed, cells: null, cellsBefore: grid, sitsOut: false, isFromFlag: false };
  return withEntry(others, change);
}

/** Selects the next player whose entry is missing or out of range, once the current one is valid. */
export function advance(draft: Draft, form: EntryForm): Draft {
  const range = rangeOf(draft, form);
  const needsInput = (entry: DraftEntry) => !isFilled(entry) || isOutOfRange(entry, range);
  if (needsInput(currentEntry(draft))) return draft;
  const later = draft.entries.findIndex((entry, seat) => seat > draft.seat && needsInput(entry));
  const next = later >= 0 ? later : draft.entries.findIndex(needsInput);
  return next >= 0 ? select(draft, next) : draft;
}

/** A flag marks the finisher. In a game that has none, it marks the empty hand by typing its 0. */
type Flagged = Pick<GameDescription, "form" | "has_finisher">;

const isEmptyHand = ({ typed, sitsOut }: DraftEntry, { form }: Flagged) =>
  !sitsOut && readNumber(typed) === form.number.low;

export const hasFlag = (draft: Draft, seat: number, game: Flagged): boolean =>
  game.has_finisher
    ? draft.finisher === seat
    : isEmptyHand(draft.entries[seat] ?? blankEntry(), game);

/** Gives a player the flag, and goes to the first number that is then needed. */
export function raiseFlag(draft: Draft, seat: number, game: Flagged): Draft {
  const playing = withEntry(select(draft, seat), { sitsOut: false });
  if (game.has_finisher) return { ...playing, finisher: seat };
  const others = erasing(playing, (entry) => isEmptyHand(entry, game));
  const typed = `${game.form.number.low}`;
  return advance(withEntry(others, { typed, isFromFlag: true }), game.form);
}

export const toggleFinisher = (draft: Draft, seat: number): Draft =>
  draft.entries[seat]?.sitsOut
    ? draft
    : { ...draft, finisher: draft.finisher === seat ? null : seat };

/** A flag tapped beside the keypad. It leads to its player only if they have no points yet. */
export function tapFlag(draft: Draft, seat: number, game: Flagged): Draft {
  if (!game.has_finisher) {
    return hasFlag(draft, seat, game) ? withTyped(draft, seat, "") : raiseFlag(draft, seat, game);
  }
  const entry = draft.entries[seat];
  const marked = toggleFinisher(draft, seat);
  return seat === draft.seat || !entry || isFilled(entry) ? marked : select(marked, seat);
}

/** The flag's key. It moves on too, unless the game has counts (`tallies`) still to enter. */
export function flagAndAdvance(draft: Draft, game: Flagged): Draft {
  const marked = tapFlag(draft, draft.seat, game);
  const isDone = marked.finisher === draft.seat && !game.form.tallies.length;
  return isDone ? advance(marked, game.form) : marked;
}

const erasing = (draft: Draft, isWrong: (entry: DraftEntry) => boolean): Draft => ({
  ...draft,
  entries: draft.entries.map((entry) => (isWrong(entry) ? blankEntry() : entry)),
});
