/** Checks what comes out of storage, and migrates it to the current format. */
import * as v from "valibot";
import { type GameRecord, RECORD_FORMAT } from "./record";

/** A record that is damaged, or newer than this version. It is never written over. */
export class Unreadable {
  constructor(
    readonly id: string,
    readonly stored: unknown,
  ) {}
}

/** What this version's Python can read. */
export interface Supported {
  gameFormat: number;
  games: string[];
}

type Migration = (record: Record<string, unknown>) => Record<string, unknown>;

/** Under each format, the function that turns a record of that format into one of the next. */
const MIGRATIONS: Record<number, Migration> = {};

// Only what the page needs in order to draw. Python checks the game itself.
const List = v.array(v.unknown());
const Draft = v.object({
  target: v.object({ mode: v.string() }),
  entries: v.array(v.object({ typed: v.string() })),
});
const Players = v.array(v.object({ name: v.string() }));
const Task = v.variant("kind", [
  v.object({
    id: v.string(),
    kind: v.literal("round"),
    draft: Draft,
    players: v.optional(Players),
  }),
  v.object({ id: v.string(), kind: v.picklist(["edit", "undo", "redo"]) }),
]);
const Shape = v.object({
  format: v.literal(RECORD_FORMAT),
  id: v.string(),
  revision: v.pipe(v.number(), v.integer()),
  game: v.object({
    format: v.number(),
    game: v.string(),
    players: Players,
    rounds: v.array(v.object({ entries: List })),
  }),
  applied: List,
  draft: Draft,
  correction: v.nullable(Draft),
  queue: v.array(Task),
  past: List,
  future: List,
  report: v.nullable(v.object({ totals: List, winners: List })),
});

export function readRecord(
  stored: unknown,
  supported: Supported,
  migrations = MIGRATIONS,
): GameRecord | undefined {
  const record = migrate(stored, migrations);
  if (!v.is(Shape, record)) return undefined;
  const { game, draft, correction, queue, report } = record;
  const bySeat = [...game.rounds, draft, correction].map((round) => round?.entries);
  const isSeated = (task: (typeof queue)[number]) =>
    task.kind !== "round" || task.draft.entries.length === (task.players ?? game.players).length;
  const isValid =
    game.format <= supported.gameFormat &&
    supported.games.includes(game.game) &&
    queue.every(isSeated) &&
    [...bySeat, report?.totals].every((list) => !list || list.length === game.players.length);
  return isValid ? (record as GameRecord) : undefined;
}

function migrate(stored: unknown, migrations: Record<number, Migration>): unknown {
  if (!v.is(v.looseObject({ format: v.number() }), stored)) return stored;
  const step = migrations[stored.format];
  if (!step) return stored;
  try {
    return migrate({ ...step(stored), format: stored.format + 1 }, migrations);
  } catch {
    return undefined; // too damaged to migrate
  }
}
