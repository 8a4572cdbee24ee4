/** Reads a record's queue: the rounds, edits, undos and redos that Python has yet to apply. */
import type { Message } from "../generated/types";
import type { Draft } from "./draft";
import { type History, nextHistory } from "./history";
import type { GameRecord, Queued } from "./record";
import { reseat } from "./reseat";

/** The id of the latest change that the players made. */
export const lastTaskId = ({ queue, applied }: GameRecord): string =>
  queue.at(-1)?.id ?? applied.at(-1) ?? "";

/** A queued round, for the players who are now at the table. */
export const draftIn = (round: Queued & { kind: "round" }, { game }: GameRecord): Draft =>
  reseat(round.draft, round.players ?? game.players, game.players);

/** The task that has Python check and score a game that was just created or imported. */
export const isFirstScoring = (task: Queued | undefined): boolean =>
  task?.kind === "edit" && task.edit.type === "start";

export function refusedRound({ queue: [head] }: GameRecord) {
  return head?.kind === "round" && head.refusal ? head : undefined;
}

/** Why Python refused a new game, if it did. */
export function refusedStart({ queue: [head] }: GameRecord): Message | undefined {
  return isFirstScoring(head) ? head?.refusal : undefined;
}

/** A game that Python has yet to compute, as a starting point and the tasks to apply. */
export interface ExpectedGame {
  /** A game of the undo history, as JSON. Undefined for the record's own game. */
  json?: string;
  /** The rounds and edits to apply to that game. */
  tasks: Queued[];
}

/** The undo history as it will be once Python has run the whole queue. */
export function historyAfterQueue({ past, future, queue }: GameRecord): History<ExpectedGame> {
  const stored = (json: string) => ({ json, tasks: [] });
  const before = { past: past.map(stored), now: { tasks: [] }, future: future.map(stored) };
  return queue
    .filter((task) => !isFirstScoring(task))
    .reduce<History<ExpectedGame>>(
      (history, task) =>
        nextHistory(history, task.kind, { ...history.now, tasks: [...history.now.tasks, task] }),
      before,
    );
}
