/**
 * The changes that can be made to a game's stored record. Rounds, edits and undos wait in its
 * `queue` as tasks, until Python accepts or refuses them.
 * Each change is a pure function, so that it can be replayed on top of what another tab wrote. It
 * does nothing if that tab has already made the same change.
 */
import type { GameFile, Message, Scored } from "../generated/types";
import { blankDraft, type Draft } from "./draft";
import { nextHistory } from "./history";
import { historyAfterQueue, isFirstScoring, refusedRound, refusedStart } from "./queue";
import type { GameRecord, Queued } from "./record";
import { reseat } from "./reseat";

export type Change = (record: GameRecord) => GameRecord;

const MAX_UNDO_STEPS = 200;
const MAX_UNDO_CHARACTERS = 1_000_000;

/** The draft that the keypad types into. */
export const activeDraft = (record: GameRecord): Draft =>
  refusedRound(record)?.draft ?? record.correction ?? record.draft;

const hasEntryPerPlayer = (draft: Draft, record: GameRecord) =>
  draft.entries.length === record.game.players.length;

export const setDraft =
  (draft: Draft): Change =>
  (record) => {
    if (!hasEntryPerPlayer(draft, record)) return record;
    const refused = refusedRound(record);
    if (refused) return { ...record, queue: record.queue.with(0, { ...refused, draft }) };
    return draft.target.mode === "add" ? { ...record, draft } : { ...record, correction: draft };
  };

/** Drops what is being corrected: a round that Python refused, or else the changes to an old one. */
export const discardCorrection: Change = (record) =>
  refusedRound(record)
    ? { ...record, queue: record.queue.slice(1) }
    : { ...record, correction: null };

export const enqueue =
  (task: Queued, playersWhenTyped: GameFile["players"]): Change =>
  (record) => {
    const isDuplicate = record.applied.includes(task.id) || record.queue.some(sameAs(task));
    const added = (item: Queued) => (isDuplicate ? record.queue : [...record.queue, item]);
    if (task.kind !== "round") return { ...record, queue: added(task) };
    const { players } = record.game;
    const round = { ...task, draft: reseat(task.draft, playersWhenTyped, players) };
    if (refusedRound(record) && !isDuplicate)
      return { ...record, queue: record.queue.with(0, round) };
    const emptied = task.draft.target.mode === "add" ? { draft: blankDraft(players) } : {};
    return { ...record, ...emptied, correction: null, queue: added(round) };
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
    const rest = { ...record, ...history(record, task), queue: record.queue.slice(1) };
    const changed = withGame(rest, { ...game, id: record.id, updated: task.at });
    const applied = [...record.applied, task.id].slice(-MAX_UNDO_STEPS);
    return { ...changed, applied, version: task.id, report, language };
  };

export const refuse =
  (task: Queued, version: string, refusal: Message | undefined): Change =>
  (record) => {
    if (!isAwaited(record, task, version)) return record;
    const isChange = (task.kind === "round" || task.kind === "edit") && !isFirstScoring(task);
    const isUndone = isChange && !historyAfterQueue(record).now.tasks.some(sameAs(task));
    // The task's undo is already queued. Add an empty step to the history for it to undo, or it
    // would undo the task before.
    if (refusal && isUndone) {
      return { ...record, ...history(record, task), queue: record.queue.slice(1) };
    }
    const staysQueued = refusal && (task.kind === "round" || isFirstScoring(task));
    const queue = staysQueued ? record.queue.with(0, { ...task, refusal }) : record.queue.slice(1);
    return { ...record, queue };
  };

const sameAs = (task: Queued) => (other: Queued) => other.id === task.id;

function withGame(record: GameRecord, game: GameFile): GameRecord {
  const reseated = (draft: Draft) => reseat(draft, record.game.players, game.players);
  return {
    ...record,
    game,
    draft: reseated(record.draft),
    correction: record.correction && reseated(record.correction),
    queue: record.queue.map((task) =>
      task.kind === "round" ? { ...task, draft: reseated(task.draft) } : task,
    ),
  };
}

function history(record: GameRecord, task: Queued): Pick<GameRecord, "past" | "future"> {
  if (isFirstScoring(task)) return { past: [], future: [] };
  const now = JSON.stringify(record.game);
  const { past, future } = nextHistory({ ...record, now }, task.kind, now);
  return { past: trimHistory(past), future: trimHistory(future) };
}

/** Drops the oldest undo steps. The record is saved at each key press, so it must stay small. */
function trimHistory(games: string[]): string[] {
  const size = games.at(-1)?.length ?? 1;
  const maxSteps = Math.min(MAX_UNDO_STEPS, Math.ceil(MAX_UNDO_CHARACTERS / size));
  return games.slice(-maxSteps);
}
