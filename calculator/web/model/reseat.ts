import type { PlayerFile } from "../generated/types";
import { blankEntry, type Draft, type DraftEntry, isUntouched } from "./draft";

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
