/** Tells what a change did: all of it to a screen reader, and the surprises to everyone. */
import { useEffect, useLayoutEffect } from "preact/hooks";
import { IconButton } from "../../components/icon";
import { t } from "../../components/words";
import type { ReportJson } from "../../generated/types";
import { winnersOf } from "../../model/record";
import type { LastChange, OpenGame } from "../../storage/open-game";

/** While a round is typed it `isQuiet`, and the last change is forgotten. */
export function Announcer({ openGame, isQuiet }: { openGame: OpenGame; isQuiet: boolean }) {
  const forget = () => {
    openGame.lastChange.value = undefined;
  };
  // Neither closing the keypad nor coming back to this screen announces it again.
  useEffect(() => forget, [openGame]);
  useLayoutEffect(() => void (isQuiet && forget()), [isQuiet]);
  const last = openGame.lastChange.value;
  const { report, version } = openGame.record;
  const change = last?.refusal || last?.task.id === version ? last : undefined;
  const surprise = change && report && surpriseIn(change, report);
  return (
    <div role="status" data-testid="news">
      {surprise && (
        <div class="notice is-news">
          <p>{surprise}</p>
          <IconButton icon="close" label={t("close")} onClick={forget} />
        </div>
      )}
      <p class="unseen">
        {change && report && !change.refusal && screenReaderText(change, report)}
      </p>
    </div>
  );
}

function surpriseIn({ task, wasOver, winners, refusal }: LastChange, report: ReportJson): string {
  if (refusal) return task.kind === "edit" && task.edit.type !== "start" ? refusal.message : "";
  const isPlay = task.kind === "round" && task.draft.target.mode === "add";
  const isAsked =
    task.kind === "edit" &&
    ["start", "stop", "resume", "play-on", "share-win", "raise-target", "rename", "move"].includes(
      task.edit.type,
    );
  if (isPlay || isAsked) return "";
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
