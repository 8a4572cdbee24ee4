import { gameInfo } from "../../components/config";
import type { GameFile } from "../../generated/types";
import { type DraftEntry, storedEntry } from "../../model/draft";
import { useAnswer } from "../../python/use-answer";

/**
 * Asks Python for the points of one player's entry, such as a grid of cards, even if unfinished.
 */
export function useCount(game: GameFile, seat: number, entry: DraftEntry | undefined) {
  const isWanted = entry && !entry.sitsOut;
  const noRounds = { ...game, rounds: [] };
  return useAnswer(
    "count",
    isWanted
      ? { game: noRounds, seat, entry: storedEntry(entry, gameInfo(game.game).form) }
      : undefined,
    { keepsLast: true },
  );
}
