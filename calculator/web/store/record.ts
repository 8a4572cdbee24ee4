/** What is stored for one game. Changing this shape needs a new format, and a migration. */
import { config } from "../config";
import { blankDraft, type Draft } from "../entry/draft";
import type { Edit, GameFile, Message, ReportJson } from "../generated/types";

export const RECORD_FORMAT = 1;

export type Task =
  { kind: "round"; draft: Draft } | { kind: "edit"; edit: Edit } | { kind: "undo" | "redo" };

/** One with a `refusal` holds up the queue until the table mends it or drops it. */
export type Queued = Task & { id: string; at: string; refusal?: Message };

export interface GameRecord {
  format: typeof RECORD_FORMAT;
  id: string;
  /** Grows at every write, so that a tab can tell that another has written. */
  revision: number;
  /** When it came to this device, for a game that has no date of its own. */
  added: string;
  game: GameFile;
  /** The id of the last task applied to `game`. */
  version: string;
  /** The ids of the latest tasks applied, so that a tab that is behind never adds one again. */
  applied: string[];
  draft: Draft;
  correction: Draft | null;
  queue: Queued[];
  /** Earlier and undone games as JSON, the nearest last. */
  past: string[];
  future: string[];
  /** Only to show at once on opening; Python scores the game again. */
  report: ReportJson | null;
  language: string;
}

export const newId = (): string =>
  Array.from(crypto.getRandomValues(new Uint32Array(3)), (part) => part.toString(36)).join("");

export const queued = (task: Task): Queued => ({
  ...task,
  id: newId(),
  at: new Date().toISOString(),
});

export function newRecord(game: GameFile, report: ReportJson | null): GameRecord {
  const id = game.id ?? newId();
  return {
    format: RECORD_FORMAT,
    id,
    revision: 0,
    added: new Date().toISOString(),
    game: { ...game, id },
    version: "",
    applied: [],
    draft: blankDraft(game.players),
    correction: null,
    queue: [],
    past: [],
    future: [],
    report,
    language: config.language,
  };
}

/** Whether the page can draw this safely. What is not is never written over. */
export function isReadable(stored: unknown): stored is GameRecord {
  try {
    const { game, queue, report, ...record } = stored as GameRecord;
    const fits = (list: unknown[]) => Array.isArray(list) && list.length === game.players.length;
    const isDraft = ({ entries, target }: Draft) =>
      fits(entries) && !!target.mode && entries.every((e) => typeof e.typed === "string");
    return (
      record.format === RECORD_FORMAT &&
      game.format <= config.format &&
      typeof record.id === "string" &&
      Number.isInteger(record.revision) &&
      [record.past, record.future, record.applied].every(Array.isArray) &&
      config.games.some(({ id }) => id === game.game) &&
      game.players.every(({ name }) => typeof name === "string") &&
      game.rounds.every(({ entries }) => fits(entries)) &&
      isDraft(record.draft) &&
      (record.correction === null || isDraft(record.correction)) &&
      queue.every((task) => task.id && (task.kind !== "round" || isDraft(task.draft))) &&
      (report === null || (fits(report.totals) && Array.isArray(report.winners)))
    );
  } catch {
    return false;
  }
}
