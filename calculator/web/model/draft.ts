/** A round as it is being typed. Nothing here scores: it only becomes an edit for Python. */
import type { Edit, EntryForm, PlayerFile, Range, RoundFile } from "../generated/types";
import { type Cell, isCard, UNSET } from "./grid";
import { lacksDigits, readNumber } from "./read-number";

export interface DraftEntry {
  typed: string;
  /** In reading order. While there is a grid, `typed` is kept but not used. */
  cells: Cell[] | null;
  /** A grid that was typed over. It comes back when the number is erased. */
  cellsBefore?: Cell[];
  tallies: Record<string, number>;
  sitsOut: boolean;
}

export type Target = { mode: "add" } | { mode: "replace" | "insert"; index: number };

export interface Draft {
  target: Target;
  entries: DraftEntry[];
  seat: number;
  finisher: number | null;
  counted: boolean;
  /** The players have said that the round has no finisher. */
  noFinisher: boolean;
  /** Set while the number is selected: the next digit replaces it, and follows this sign. */
  restartWith: "" | "-" | null;
}

const MAX_DIGITS = 4;
const MAX_CHARACTERS = 9;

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
    restartWith: null,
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
    restartWith: "",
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
  draft.entries.some((entry) => entry.typed || entry.cells || hasTallies(entry));

export const isUntouched = (draft: Draft): boolean => draft.finisher === null && !hasPoints(draft);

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

/** Python gives the bounds at build time, so a typo is caught before Python has started. */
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
export function typing(key: string): ((draft: Draft) => Draft) | undefined {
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
export function flag(draft: Draft, seat: number): Draft {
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

const firstPlaying = (entries: DraftEntry[]) => entries.findIndex((entry) => !entry.sitsOut);

/** What was typed follows each player through a rename, a move, an arrival or a departure. */
export function reseat(draft: Draft, before: PlayerFile[], after: PlayerFile[]): Draft {
  const sources = after.map(({ name }, seat) => {
    if (before[seat]?.name === name) return seat; // two names may be equal until Python refuses them
    const same = before.findIndex((player) => player.name === name);
    return same >= 0 || before.length !== after.length ? same : seat;
  });
  // Every answer from Python runs this, so it must not move the cursor when the seats are the same.
  const stays = (source: number, seat: number) =>
    source === seat && !before[seat]?.left === !after[seat]?.left;
  if (before.length === after.length && sources.every(stays)) return draft;
  const isNextRound = draft.target.mode === "add";
  const entries = sources.map((source, seat) => {
    const entry = draft.entries[source] ?? blankEntry(!isNextRound);
    const hasLeft = after[seat]?.left ?? false;
    const changed = isNextRound && hasLeft !== (before[source]?.left ?? false);
    return changed ? { ...entry, sitsOut: hasLeft } : entry;
  });
  const follow = (seat: number | null) => {
    const moved = seat === null || seat < 0 ? -1 : sources.indexOf(seat);
    return moved >= 0 && !entries[moved]?.sitsOut ? moved : null;
  };
  const isUnstarted = isUntouched(draft) && draft.seat === firstPlaying(draft.entries);
  const seat = (isUnstarted ? null : follow(draft.seat)) ?? Math.max(firstPlaying(entries), 0);
  return { ...draft, entries, seat, finisher: follow(draft.finisher) };
}
