/**
 * What the players do to a game, as data that the journal can hold. Replaying an action is always
 * safe: one that the record already has, or has left behind, changes nothing.
 */
import type { EntryForm, PlayerFile } from "../generated/types";
import { type Change, discardCorrection, enqueue, setDraft } from "./changes";
import { type Draft, editOf } from "./draft";
import { lastTaskId, refusedRound } from "./queue";
import { type GameRecord, hash, type Queued, queued, type Task } from "./record";
import { reseat } from "./reseat";

/** `after` is the id of the last task at the time, and `mends` that of a refused round. */
export type Action =
  | { does: "queue"; task: Queued }
  | { does: "type"; after: string; mends?: string; draft: Draft; players: PlayerFile[] }
  | { does: "discard"; after: string; mends?: string };

/**
 * A task's id comes from what it does and from the task that it follows. So the same round,
 * confirmed in two tabs, is one task, and the same scores in the next round are another.
 */
export function queueing(record: GameRecord, task: Task, form: EntryForm) {
  const { after, mends } = placeIn(record);
  const id = hash(JSON.stringify([after, task.kind === "round" ? editOf(task.draft, form) : task]));
  const seating = task.kind === "round" && { players: record.game.players, mends };
  return { does: "queue", task: { ...queued(task), ...seating, id } } satisfies Action;
}

export const typing = (record: GameRecord, draft: Draft): Action => ({
  does: "type",
  ...placeIn(record),
  draft,
  players: record.game.players,
});

export const discarding = (record: GameRecord): Action => ({ does: "discard", ...placeIn(record) });

export const perform =
  (action: Action): Change =>
  (record) => {
    if (action.does === "queue") return enqueue(action.task)(record);
    const { after, mends } = action;
    const isCurrent = mends ? mends === refusedRound(record)?.id : after === lastTaskId(record);
    if (!isCurrent) return record;
    if (action.does === "discard") return discardCorrection(mends)(record);
    return setDraft(reseat(action.draft, action.players, record.game.players), mends)(record);
  };

const placeIn = (record: GameRecord) => ({
  after: lastTaskId(record),
  mends: refusedRound(record)?.id,
});
