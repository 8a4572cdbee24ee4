/** Tells what a change did: all of it to a screen reader, and the surprises to everyone. */
import { useEffect, useState } from "preact/hooks";
import { IconButton } from "../../components/icon";
import { t } from "../../components/words";
import type { ReportJson } from "../../generated/types";
import { winnersOf } from "../../model/record";
import type { LastChange, OpenGame } from "../../storage/open-game";

/** `notice` is the screen's own news. A surprise comes before it. */
export function Announcer({ openGame, notice }: { openGame: OpenGame; notice?: { text: string } }) {
  const change = openGame.lastChange.value;
  const [dismissed, setDismissed] = useState<unknown[]>([]);
  // A later return to this screen must not announce it again.
  useEffect(() => {
    return () => {
      openGame.lastChange.value = undefined;
    };
  }, [openGame]);
  const { report } = openGame.record;
  const surprise =
    (change && report && !dismissed.includes(change) && surpriseIn(change, report)) ||
    (!dismissed.includes(notice) && notice?.text);
  return (
    <div role="status" data-testid="news">
      {surprise && (
        <div class="notice is-news">
          <p>{surprise}</p>
          <IconButton
            icon="close"
            label={t("close")}
            onClick={() => setDismissed([change, notice])}
          />
        </div>
      )}
      <p class="unseen">{change && report && !change.refusal && spoken(change, report)}</p>
    </div>
  );
}

function surpriseIn({ task, wasOver, winners, refusal }: LastChange, report: ReportJson): string {
  if (refusal) return task.kind === "edit" && task.edit.type !== "start" ? refusal.message : "";
  const isPlay = task.kind === "round" && task.draft.target.mode === "add";
  const isAsked =
    task.kind === "edit" &&
    ["start", "stop", "resume", "play-on", "share-win", "rename", "move"].includes(task.edit.type);
  if (isPlay || isAsked) return "";
  if (wasOver === report.over)
    return `${winners}` === `${winnersOf(report)}` ? "" : t("news.new-winner");
  return t(report.over ? "news.ended" : "news.reopened");
}

function spoken({ task }: LastChange, report: ReportJson): string {
  const target = task.kind === "round" ? task.draft.target : undefined;
  const index = target?.mode === "add" ? report.rounds.length - 1 : target?.index;
  const round = report.rounds[index ?? -1];
  const players = report.players.flatMap((player, seat) => {
    const [score, total] = [round?.scores[seat], report.totals[seat]];
    if (typeof total !== "number") return [];
    const facts = { player, total, score: score ?? "" };
    return [t(typeof score === "number" ? "news.score" : "news.total", facts)];
  });
  const title = round && index !== undefined ? t("news.round", { number: index + 1 }) : "";
  const reasons = round?.reasons.map(({ text }) => text) ?? [];
  return [title, ...players, ...reasons, ...report.outcome].join(" ");
}
