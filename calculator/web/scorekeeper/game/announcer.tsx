/**
 * Announces the last change to the game: in full to a screen reader, and in a visible notice if it
 * had a side effect, such as a correction that ends the game.
 */
import { useEffect, useLayoutEffect } from "preact/hooks";
import { IconButton } from "../../components/icon";
import { t } from "../../components/words";
import type { ReportJson } from "../../generated/types";
import { winnersOf } from "../../model/record";
import type { LastChange, OpenGame } from "../../storage/open-game";

/** `isQuiet` is set while a round is being typed, and clears the announcement. */
export function Announcer({ openGame, isQuiet }: { openGame: OpenGame; isQuiet: boolean }) {
  const forget = () => {
    openGame.lastChange.value = undefined;
  };
  // Neither closing the keypad nor coming back to this screen announces it again.
  useEffect(() => forget, [openGame]);
  useLayoutEffect(() => void (isQuiet && forget()), [isQuiet]);
  const last = openGame.lastChange.value;
  const { report, version } = openGame.record;
  const change = last?.refusal || last?.version === version ? last : undefined;
  const notice = change && report && noticeFor(change, report);
  return (
    <div role="status" data-testid="news">
      {notice && (
        <div class="notice is-news">
          <p>{notice}</p>
          <IconButton icon="close" label={t("close")} onClick={forget} />
        </div>
      )}
      <p class="unseen">
        {change && report && !change.refusal && screenReaderText(change, report)}
      </p>
    </div>
  );
}

function noticeFor({ task, wasOver, winners, refusal }: LastChange, report: ReportJson): string {
  if (refusal) return task.kind === "edit" && task.edit.type !== "start" ? refusal.message : "";
  const isNewRound = task.kind === "round" && task.draft.target.mode === "add";
  const isEffectExpected =
    task.kind === "edit" &&
    ["start", "stop", "resume", "play-on", "share-win", "raise-target", "rename", "move"].includes(
      task.edit.type,
    );
  if (isNewRound || isEffectExpected) return "";
  if (wasOver === report.over)
    return `${winners}` === `${winnersOf(report)}` ? "" : t("news.new-winner");
  return t(report.over ? "news.ended" : "news.reopened");
}

function screenReaderText({ task }: LastChange, report: ReportJson): string {
  const target = task.kind === "round" ? task.draft.target : undefined;
  const index = target?.mode === "add" ? report.rounds.length - 1 : target?.index;
  const round = report.rounds[index ?? -1];
  const players = report.players.flatMap((player, seat) => {
    const [score, total] = [round?.scores[seat], report.totals[seat]];
    if (typeof total !== "number") return [];
    const values = { player, total, score: score ?? "" };
    return [t(typeof score === "number" ? "news.score" : "news.total", values)];
  });
  const title = round && index !== undefined ? t("news.round", { number: index + 1 }) : "";
  const reasons = round?.reasons.map(({ text }) => text) ?? [];
  return [title, ...players, ...reasons, ...report.outcome].join(" ");
}
