import type { PlayerFile } from "../generated/types";
import { blankEntry, type Draft, type DraftEntry, isUntouched } from "./draft";

const firstPlaying = (entries: DraftEntry[]) => entries.findIndex((entry) => !entry.sitsOut);

/**
 * Updates a draft round for a new list of players, so that what was typed stays with each player
 * when one is renamed, moves, joins or leaves.
 */
export function reseat(draft: Draft, before: PlayerFile[], after: PlayerFile[]): Draft {
  const oldSeats = after.map(({ name }, seat) => {
    if (before[seat]?.name === name) return seat; // two names may be equal until Python refuses them
    const same = before.findIndex((player) => player.name === name);
    return same >= 0 || before.length !== after.length ? same : seat;
  });
  // Every answer from Python runs this, so it must not move the cursor when the seats are the same.
  const stays = (oldSeat: number, seat: number) =>
    oldSeat === seat && !before[seat]?.left === !after[seat]?.left;
  if (before.length === after.length && oldSeats.every(stays)) return draft;
  const isNextRound = draft.target.mode === "add";
  const entries = oldSeats.map((oldSeat, seat) => {
    const entry = draft.entries[oldSeat] ?? blankEntry(!isNextRound);
    const hasLeft = after[seat]?.left ?? false;
    const changed = isNextRound && hasLeft !== (before[oldSeat]?.left ?? false);
    return changed ? { ...entry, sitsOut: hasLeft } : entry;
  });
  const newSeatOf = (seat: number | null) => {
    const moved = seat === null || seat < 0 ? -1 : oldSeats.indexOf(seat);
    return moved >= 0 && !entries[moved]?.sitsOut ? moved : null;
  };
  const isUnstarted = isUntouched(draft) && draft.seat === firstPlaying(draft.entries);
  const seat = (isUnstarted ? null : newSeatOf(draft.seat)) ?? Math.max(firstPlaying(entries), 0);
  return { ...draft, entries, seat, finisher: newSeatOf(draft.finisher) };
}
