import type { GameFile } from "../generated/types";
import { useAnswer } from "../python/use-answer";
import { type DraftEntry, storedEntry } from "./draft";

/** What Python makes of one entry on its own, finished or not. */
export function useCount(game: GameFile, seat: number, entry: DraftEntry | undefined) {
  const isWanted = entry && !entry.sitsOut;
  const table = { ...game, rounds: [] };
  return useAnswer(
    "count",
    isWanted ? { game: table, seat, entry: storedEntry(entry, game) } : undefined,
    { steady: true },
  );
}
