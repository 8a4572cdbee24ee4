/**
 * Stores imported games: adds the new ones, updates saved ones that have progressed, and can undo
 * those updates. Python returns an `Arrival` for each: the imported game (`scored`), the saved game
 * that it matches (`kept`), and how the first compares with the second (`status`).
 */
import type { Arrival, GameFile } from "../../generated/types";
import { isExample } from "../../model/example";
import { ask } from "../../python/client";
import { rememberNames } from "../../storage/recent-names";
import { savedGames } from "../context";

/** What became of the games. One whose update was refused is not among the `arrivals`. */
export interface ImportOutcome {
  arrivals: Arrival[];
  refusal?: string;
}

/** Which copy to keep: the saved one ("mine"), the imported one ("theirs") or both. */
export type Decision = "mine" | "theirs" | "both";

/** A copy of a saved game that disagrees with it, or a game that may be such a copy. */
export const needsDecision = ({ status }: Arrival): boolean =>
  status === "differs" || status === "alike";

export async function saveImported(games: GameFile[]): Promise<ImportOutcome> {
  await savedGames.games(); // this waits for Python to add the rounds that are still queued
  const kept = await savedGames.gamesById();
  const { result, error } = await ask("arrivals", { games, kept, now: new Date().toISOString() });
  return result ? store(result) : { arrivals: [], refusal: error.message };
}

/** Applies the user's decision to each of the `asked` games. */
export async function decide(
  before: ImportOutcome,
  asked: Arrival[],
  decision: Decision,
): Promise<ImportOutcome> {
  const stored = await store(asked.map((arrival) => decided(arrival, decision)));
  const others = before.arrivals.filter((arrival) => !asked.includes(arrival));
  return { arrivals: [...others, ...stored.arrivals], refusal: stored.refusal ?? before.refusal };
}

/** Puts back the copies that were replaced, and gives the games for which that was refused. */
export async function undoUpdates(updated: Arrival[]): Promise<Arrival[]> {
  const refused: Arrival[] = [];
  for (const arrival of updated.toReversed()) {
    const { scored, kept } = arrival;
    if (kept && (await overwrite(scored.game, kept.game))) refused.push(arrival);
  }
  return refused;
}

function decided(arrival: Arrival, decision: Decision): Arrival {
  if (decision === "theirs") return { ...arrival, status: "newer" };
  // `apart` is the imported game under an id of its own.
  if (decision === "both" && arrival.apart) {
    return { ...arrival, status: "new", scored: arrival.apart };
  }
  return { ...arrival, status: "same" };
}

async function store(given: Arrival[]): Promise<ImportOutcome> {
  await savedGames.add(given.filter(({ status }) => status === "new").map(({ scored }) => scored));
  const stored: ImportOutcome = { arrivals: [] };
  for (const arrival of given) {
    const { status, kept, scored } = arrival;
    const refused = status === "newer" && kept && (await overwrite(kept.game, scored.game));
    if (refused) stored.refusal = refused.message;
    else stored.arrivals.push(arrival);
  }
  const taken = stored.arrivals.filter(
    ({ status, scored }) => (status === "new" || status === "newer") && !isExample(scored.game.id),
  );
  rememberNames(taken.toReversed().flatMap(({ scored }) => scored.report.players));
  return stored;
}

const overwrite = (old: GameFile, game: GameFile) =>
  savedGames.edit(game.id ?? "", () => ({ type: "overwrite", game, rounds: old.rounds.length }));
