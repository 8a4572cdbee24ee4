/**
 * The changes that can be made to a game's stored record. Rounds, edits and undos wait in its
 * `queue` as tasks, until Python accepts or refuses them.
 * Each change is a pure function, so that it can be replayed on top of what another tab wrote. It
 * does nothing if that tab has already made the same change.
 */
import type { GameFile, Message, Scored } from "../generated/types";
import { blankDraft, type Draft } from "./draft";
import { nextHistory } from "./history";
import { draftIn, historyAfterQueue, isFirstScoring, refusedRound, refusedStart } from "./queue";
import { type GameRecord, type Queued, versionAfter } from "./record";
import { reseat } from "./reseat";

export type Change = (record: GameRecord) => GameRecord;

const MAX_UNDO_STEPS = 200;
const MAX_UNDO_CHARACTERS = 1_000_000;

/** The draft that the keypad types into. */
export function activeDraft(record: GameRecord): Draft {
  const refused = refusedRound(record);
  return refused ? draftIn(refused, record) : (record.correction ?? record.draft);
}

/** With `mends`, it is the draft of the refused round that heads the queue. */
export const setDraft =
  (draft: Draft, mends?: string): Change =>
  (record) => {
    const refused = mends && refusedRound(record);
    const { players } = record.game;
    if (refused) return { ...record, queue: record.queue.with(0, { ...refused, draft, players }) };
    return draft.target.mode === "add" ? { ...record, draft } : { ...record, correction: draft };
  };

/** Drops the refused round that `mends` names, or else the changes to an old round. */
export const discardCorrection =
  (mends?: string): Change =>
  (record) =>
    mends ? withoutFirstTask(record) : { ...record, correction: null };

export const enqueue =
  (task: Queued): Change =>
  (record) => {
    const { queue, applied, game } = record;
    if (applied.includes(task.id) || queue.some(sameAs(task))) return record;
    if (task.kind !== "round") return { ...record, queue: [...queue, task] };
    const mended = queue.findIndex(({ id }) => id === task.mends);
    if (task.mends && mended >= 0) {
      return { ...record, queue: queue.with(mended, task), applied: [...applied, task.mends] };
    }
    const emptied = task.draft.target.mode === "add" && { draft: blankDraft(game.players) };
    return { ...record, ...emptied, correction: null, queue: [...queue, task] };
  };

/** Retries a new game whose names Python refused. The rounds typed meanwhile stay queued. */
export const restart =
  (game: GameFile, start: Queued): Change =>
  (record) =>
    refusedStart(record)
      ? withGame({ ...record, queue: record.queue.with(0, start) }, game)
      : record;

/** Python's answer counts only if the task is still next, on the game that Python was given. */
const isAwaited = (record: GameRecord, task: Queued, version: string) =>
  record.queue[0]?.id === task.id && record.version === version;

export const accept =
  (task: Queued, version: string, { game, report }: Scored, language: string): Change =>
  (record) => {
    if (!isAwaited(record, task, version)) return record;
    const rest = { ...withoutFirstTask(record), ...history(record, task) };
    const changed = withGame(rest, { ...game, id: record.id, updated: task.at });
    return { ...changed, version: versionAfter(version, task), report, language };
  };

export const refuse =
  (task: Queued, version: string, refusal: Message | undefined): Change =>
  (record) => {
    if (!isAwaited(record, task, version)) return record;
    const isChange = (task.kind === "round" || task.kind === "edit") && !isFirstScoring(task);
    const isUndone = isChange && !historyAfterQueue(record).now.tasks.some(sameAs(task));
    // The task's undo is already queued. Add an empty step to the history for it to undo, or it
    // would undo the task before.
    if (refusal && isUndone) return { ...withoutFirstTask(record), ...history(record, task) };
    const staysQueued = refusal && (task.kind === "round" || isFirstScoring(task));
    if (!staysQueued) return withoutFirstTask(record);
    return { ...record, queue: record.queue.with(0, { ...task, refusal }) };
  };

function withoutFirstTask(record: GameRecord): GameRecord {
  const [first, ...queue] = record.queue;
  const applied = first ? [...record.applied, first.id].slice(-MAX_UNDO_STEPS) : record.applied;
  return { ...record, queue, applied };
}

const sameAs = (task: Queued) => (other: Queued) => other.id === task.id;

function withGame(record: GameRecord, game: GameFile): GameRecord {
  const reseated = (draft: Draft) => reseat(draft, record.game.players, game.players);
  return {
    ...record,
    game,
    draft: reseated(record.draft),
    correction: record.correction && reseated(record.correction),
    queue: record.queue.map((task) =>
      task.kind === "round" ? { ...task, players: task.players ?? record.game.players } : task,
    ),
  };
}

function history(record: GameRecord, task: Queued): Pick<GameRecord, "past" | "future"> {
  if (isFirstScoring(task)) return { past: [], future: [] };
  const now = JSON.stringify(record.game);
  const { past, future } = nextHistory({ ...record, now }, task.kind, now);
  return { past: trimHistory(past), future: trimHistory(future) };
}

/** Drops the oldest undo steps. The record is saved whole at each change, so it must stay small. */
function trimHistory(games: string[]): string[] {
  const size = games.at(-1)?.length ?? 1;
  const maxSteps = Math.min(MAX_UNDO_STEPS, Math.ceil(MAX_UNDO_CHARACTERS / size));
  return games.slice(-maxSteps);
}
