/** What is stored for one game. Changing this shape needs a new format, and a migration in read-record.ts. */

import type { Edit, GameFile, Message, PlayerFile, ReportJson } from "../generated/types";
import { blankDraft, type Draft } from "./draft";

export const RECORD_FORMAT = 1;

/** A change to the game, which Python must check and apply. */
export type Task =
  | {
      kind: "round";
      draft: Draft;
      /** Those at the table when it was typed. Without it, the game's own. */
      players?: PlayerFile[];
      /** The id of the refused round whose place it takes. */
      mends?: string;
    }
  | { kind: "edit"; edit: Edit }
  | { kind: "undo" | "redo" };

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
  /** Stands for the tasks applied to `game`, and their order. */
  version: string;
  /** The ids of the latest tasks to leave the queue, so that none is ever added again. */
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

/** 64-bit FNV-1a. */
export function hash(text: string): string {
  const mix = (sum: bigint, byte: number) =>
    BigInt.asUintN(64, (sum ^ BigInt(byte)) * 0x100000001b3n);
  return new TextEncoder().encode(text).reduce(mix, 0xcbf29ce484222325n).toString(36);
}

export const versionAfter = (version: string, task: Queued): string => hash(version + task.id);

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

/** Takes a whole record from the journal, which has no report or undo history, if it is ahead. */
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
