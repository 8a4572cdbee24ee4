/**
 * Stores imported games: adds the new ones, updates saved ones that have progressed, and can undo
 * all of that. Python returns an `Arrival` for each: the imported game (`scored`), the saved game
 * that it matches (`kept`), and how the first compares with the second (`status`).
 */
import { t } from "../../components/words";
import type { Arrival, GameFile, ImportedFile, KeptOutline } from "../../generated/types";
import { isExample } from "../../model/example";
import type { GameRecord } from "../../model/record";
import { ask } from "../../python/client";
import { rememberNames } from "../../storage/recent-names";
import { isReadable, type Saved } from "../../storage/saved-games";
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

/** Python is sent whole only the saved games that may be copies: a device may hold thousands. */
export async function saveImported(
  files: ImportedFile[],
  reading = savedGames.settled(),
): Promise<ImportOutcome> {
  const saved = await reading;
  const games = files.flatMap((file) => file.games);
  const records = saved.filter(isReadable);
  const likely = await ask("likely_copies", { games, kept: records.flatMap(outlineOf) });
  if (!likely.result) return { arrivals: [], refusal: likely.error.message };
  const wanted = new Set(likely.result);
  const whole = (it: Saved) =>
    (isReadable(it) && (wanted.has(it.id) || !it.report) && it.game) || null;
  const deleted = savedGames.deleted().filter(isReadable);
  const { result, error } = await ask("arrivals", {
    files,
    kept: Object.fromEntries(saved.map((it) => [it.id, whole(it)])),
    deleted: Object.fromEntries(deleted.map(({ id, game }) => [id, game])),
    now: new Date().toISOString(),
  });
  return result ? store(result) : { arrivals: [], refusal: error.message };
}

function outlineOf({ id, game, report }: GameRecord): KeptOutline[] {
  const first_round = report?.rounds[0]?.scores ?? [];
  return report ? [{ id, created: game.created ?? null, totals: report.totals, first_round }] : [];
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

/** Takes back a whole import, and says how that went. A game played on since then stays. */
export async function undoImport({ arrivals }: ImportOutcome): Promise<string> {
  const added = arrivals.filter(({ status }) => status === "new");
  let count = await savedGames.discard(added.map(({ scored }) => scored.game.id ?? ""));
  for (const { status, scored, kept } of arrivals.toReversed()) {
    if (status === "newer" && kept && (await overwrite(scored.game, kept.game))) count += 1;
  }
  return count ? t("import.not-undone", { count }) : t("import.undone");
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
