/** What is stored for one game. Changing this shape needs a new format, and a migration in read-record.ts. */

import type { Edit, GameFile, Message, ReportJson } from "../generated/types";
import { blankDraft, type Draft } from "./draft";

export const RECORD_FORMAT = 1;

/** A change to the game, which Python must check and apply. */
export type Task =
  { kind: "round"; draft: Draft } | { kind: "edit"; edit: Edit } | { kind: "undo" | "redo" };

/** A task in the queue. One that Python refused blocks it until the players correct or drop it. */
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
  /** The next round, as typed so far. */
  draft: Draft;
  /** An earlier round that is being corrected or inserted. */
  correction: Draft | null;
  queue: Queued[];
  /** Earlier and undone games as JSON, the nearest last. */
  past: string[];
  future: string[];
  /** The last scores and ranks, cached to show on opening. Python then scores the game again. */
  report: ReportJson | null;
  /** The language of the report's text. */
  language: string;
}

export const newId = (): string =>
  Array.from(crypto.getRandomValues(new Uint32Array(3)), (part) => part.toString(36)).join("");

export const queued = (task: Task): Queued => ({
  ...task,
  id: newId(),
  at: new Date().toISOString(),
});

export function newRecord(game: GameFile, report: ReportJson | null, language: string): GameRecord {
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
    language,
  };
}

/**
 * Merges in the changes that a tab wrote to the journal (a copy in localStorage, with no report or
 * undo history) but was closed before it could store.
 */
export function recover(journaled: GameRecord, stored: GameRecord): GameRecord {
  if (journaled.revision <= stored.revision) return stored;
  const { report, language, past, future } = stored;
  if (journaled.version === stored.version) return { ...journaled, report, language, past, future };
  return { ...journaled, past: [...past, JSON.stringify(stored.game)] };
}

export const playedAt = ({ game, added }: GameRecord): string => game.date ?? game.created ?? added;

export const winnersOf = (report: Pick<ReportJson, "players" | "winners"> | null): string[] =>
  report?.winners.map((seat) => report.players[seat] ?? "") ?? [];

/** Seats in the order of Python's ranks, those with none last. */
export const seatsByRank = ({ ranks }: Pick<ReportJson, "ranks">): number[] =>
  [...ranks.keys()].sort((a, b) => (ranks[a] ?? ranks.length + 1) - (ranks[b] ?? ranks.length + 1));
