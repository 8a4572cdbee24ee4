/** A round as it is being typed. Nothing here scores: it only becomes an edit for Python. */
import type { Edit, EntryForm, PlayerFile, Range, RoundFile } from "../generated/types";
import { type Cell, UNSET } from "./grid";
import { lacksDigits, readNumber } from "./read-number";

/** One player's part of the round. */
export interface DraftEntry {
  typed: string;
  /** The player's grid of cards, row by row. While there is one, `typed` is kept but not used. */
  cells: Cell[] | null;
  /** A grid that was typed over. It comes back when the number is erased. */
  cellsBefore?: Cell[];
  /** Extra counts by key, such as the action cards still held in Skyjo Action. */
  tallies: Record<string, number>;
  sitsOut: boolean;
  /** The number is the 0 of an empty hand, and a flag put it there. */
  isFromFlag?: boolean;
}

/** Where the round goes: after the last one, or in place of or before the round at `index`. */
export type Target = { mode: "add" } | { mode: "replace" | "insert"; index: number };

export interface Draft {
  target: Target;
  entries: DraftEntry[];
  /** The player whose entry is being typed. */
  seat: number;
  /** The seat of the player who ended the round. */
  finisher: number | null;
  /** The players have already applied any doubling, so Python must not apply it again. */
  counted: boolean;
  /** The players have said that the round has no finisher. */
  noFinisher: boolean;
  /** The player was just chosen, and their number is selected. */
  isSelected?: boolean;
  /** Whether the keypad was left open on it. If that is not known, it is open once touched. */
  isOpen?: boolean;
}

export const blankEntry = (sitsOut = false): DraftEntry => ({
  typed: "",
  cells: null,
  tallies: {},
  sitsOut,
});

export function blankDraft(players: PlayerFile[], target: Target = { mode: "add" }): Draft {
  return {
    target,
    entries: players.map((player) => blankEntry(player.left)),
    seat: players.findIndex((player) => !player.left),
    finisher: null,
    counted: false,
    noFinisher: false,
  };
}

/** A stored round, opened for correction. */
export function draftOf(round: RoundFile, index: number, seat: number): Draft {
  return {
    target: { mode: "replace", index },
    entries: round.entries.map(entryOf),
    seat,
    finisher: round.finisher ?? null,
    counted: round.counted ?? false,
    noFinisher: round.finisher === undefined,
    isSelected: true,
  };
}

/** A round to put before this one, with the same players at the table. */
export function draftBefore(round: RoundFile, index: number): Draft {
  const players = round.entries.map((entry) => ({ name: "", left: entry === null }));
  return blankDraft(players, { mode: "insert", index });
}

export function entryOf(stored: unknown): DraftEntry {
  if (stored === null || typeof stored !== "object") {
    return { ...blankEntry(stored === null), typed: String(stored ?? "") };
  }
  const { grid, points, ...tallies } = stored as { grid?: Cell[][]; points?: number };
  return { typed: String(points ?? ""), cells: grid?.flat() ?? null, tallies, sitsOut: false };
}

/** The entry as a game file holds it. */
export function storedEntry(entry: DraftEntry, form: EntryForm): unknown {
  if (entry.sitsOut) return null;
  const { grid, tallies } = form;
  const counts = Object.fromEntries(
    tallies
      .filter((tally) => entry.tallies[tally.key] && (!entry.cells || tally.beside_grid))
      .map((tally) => [tally.key, entry.tallies[tally.key]]),
  );
  const { cells } = entry;
  if (cells && grid) {
    const row = (_: unknown, index: number) =>
      cells.slice(index * grid.columns, (index + 1) * grid.columns);
    return { grid: Array.from({ length: grid.rows }, row), ...counts };
  }
  const points = readNumber(entry.typed) ?? 0;
  return Object.keys(counts).length ? { points, ...counts } : points;
}

export function editOf(draft: Draft, form: EntryForm): Edit {
  const round: RoundFile = { entries: draft.entries.map((entry) => storedEntry(entry, form)) };
  if (draft.finisher !== null) round.finisher = draft.finisher;
  if (draft.counted) round.counted = true;
  const { target } = draft;
  if (target.mode === "add") return { type: "add-round", round };
  return { type: `${target.mode}-round`, index: target.index, round };
}

export const isFilled = (entry: DraftEntry): boolean =>
  entry.sitsOut ||
  (entry.cells ? !entry.cells.includes(UNSET) : readNumber(entry.typed) !== undefined);

/** Something such as 5+3 or 2.5, from a keyboard. */
export const isMalformed = (entry: DraftEntry): boolean =>
  !entry.sitsOut && !entry.cells && !lacksDigits(entry.typed) && !isFilled(entry);

export const hasTallies = (entry: DraftEntry): boolean =>
  Object.values(entry.tallies).some(Boolean);

export const hasPoints = (draft: Draft): boolean =>
  draft.entries.some(
    (entry) => (entry.typed && !entry.isFromFlag) || entry.cells || hasTallies(entry),
  );

export const isUntouched = (draft: Draft): boolean => draft.finisher === null && !hasPoints(draft);

/** Typed points stay. A draft with none is cleared, as its flag was raised by mistake. */
export const closed = (draft: Draft, players: PlayerFile[]): Draft =>
  hasPoints(draft) ? { ...draft, isOpen: false } : blankDraft(players);

/** Whether giving up this correction would lose something that was typed. */
export function hasChanges(
  correction: Draft | null,
  rounds: RoundFile[],
  form: EntryForm,
): boolean {
  if (!correction) return false;
  const { target } = correction;
  const round = target.mode === "replace" && rounds[target.index];
  if (!round) return !isUntouched(correction);
  const written = (draft: Draft) => JSON.stringify(editOf(draft, form));
  return (
    !correction.entries.every(isFilled) ||
    written(correction) !== written(draftOf(round, target.index, 0))
  );
}

/** The points allowed. The build supplies them, so a typo is caught before Python has started. */
export function rangeOf(draft: Draft, form: EntryForm): Range {
  return (draft.counted && form.counted) || form.number;
}

export function isOutOfRange(entry: DraftEntry, { low, high }: Range): boolean {
  const value = readNumber(entry.typed) ?? low;
  return isMalformed(entry) || (!entry.sitsOut && !entry.cells && (value < low || value > high));
}

export const isComplete = (draft: Draft, form: EntryForm): boolean =>
  draft.entries.every((entry) => isFilled(entry) && !isOutOfRange(entry, rangeOf(draft, form)));

export const currentEntry = (draft: Draft): DraftEntry => draft.entries[draft.seat] ?? blankEntry();

export function withEntry(draft: Draft, change: Partial<DraftEntry>): Draft {
  const entries = draft.entries.with(draft.seat, { ...currentEntry(draft), ...change });
  const finisher = entries[draft.finisher ?? -1]?.sitsOut ? null : draft.finisher;
  return { ...draft, entries, finisher };
}
