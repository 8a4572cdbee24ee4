/** All that the screens show of an open game, derived from its record. */
import type { GameFile, Message, ReportJson } from "../generated/types";
import { activeDraft } from "./changes";
import { type Draft, draftOf, isUntouched } from "./draft";
import { select } from "./draft-keys";
import { draftIn, historyAfterQueue, isFirstScoring, refusedRound } from "./queue";
import type { GameRecord, Queued } from "./record";

export interface GameView {
  /** The game and its report as Python last gave them. */
  game: GameFile;
  report: ReportJson | null;
  /** Confirmed rounds and corrections that Python has not scored yet. */
  pending: Draft[];
  /** How many changes Python has still to apply. */
  queuedCount: number;
  /** What the keypad types into, and the index that its round will have. */
  draft: Draft;
  roundIndex: number;
  /** The draft is a correction of an old round, or a round that Python refused. */
  isCorrecting: boolean;
  /** The keypad is open. */
  isEntering: boolean;
  /** Why Python refused the draft, if it did. */
  refusal: Message | undefined;
  canUndo: boolean;
  canRedo: boolean;
  /** A correction names its round by number, so it must wait for a queued deletion or undo. */
  roundNumbersAreStable: boolean;
}

export function viewOf(record: GameRecord, language: string): GameView {
  const { game, queue } = record;
  const { past, now, future } = historyAfterQueue(record);
  const pending = now.tasks.flatMap((task) =>
    task.kind === "round" ? [draftIn(task, record)] : [],
  );
  const refusal = refusedRound(record)?.refusal;
  const draft = activeDraft(record);
  const isCorrecting = !!(refusal || record.correction);
  const added = pending.filter(({ target }) => target.mode === "add").length;
  const nextRound = refusal ? game.rounds.length : roundsIn(now.json, game) + added;
  return {
    game,
    report: record.language === language ? record.report : withoutSentences(record.report),
    pending,
    queuedCount: refusal ? 0 : queue.filter((task) => !isFirstScoring(task)).length,
    draft,
    roundIndex: draft.target.mode === "add" ? nextRound : draft.target.index,
    isCorrecting,
    isEntering: isCorrecting || (!record.report?.over && (draft.isOpen ?? !isUntouched(draft))),
    refusal,
    canUndo: past.length > 0,
    canRedo: future.length > 0,
    roundNumbersAreStable: queue.every(keepsRoundNumbers),
  };
}

/** A round opened for correction, with any earlier correction that Python has yet to score. */
export function correctionOf({ game, pending }: GameView, index: number, seat: number) {
  const queued = pending.findLast(
    ({ target }) => target.mode === "replace" && target.index === index,
  );
  const round = game.rounds[index];
  return queued ? select(queued, seat) : round && draftOf(round, index, seat);
}

/** A player who has yet to play stands at their starting points. Undefined until Python says. */
export function shownTotal(game: GameFile, report: ReportJson | null, seat: number) {
  if (!report && game.rounds.length) return undefined;
  return report?.totals[seat] ?? game.players[seat]?.start ?? 0;
}

const keepsRoundNumbers = (task: Queued) =>
  isFirstScoring(task) ||
  (task.kind === "round" && !task.refusal && task.draft.target.mode !== "insert");

function roundsIn(json: string | undefined, current: GameFile): number {
  try {
    return (json ? JSON.parse(json) : current).rounds.length;
  } catch {
    return current.rounds.length; // the queue skips an undo whose stored game is damaged
  }
}

/** Strips the text from a report stored in another language, until Python scores the game again. */
function withoutSentences(report: ReportJson | null): ReportJson | null {
  if (!report) return null;
  const rounds = report.rounds.map((round) => ({ ...round, reasons: [] }));
  return { ...report, rounds, warnings: [], departures: [], outcome: [] };
}
