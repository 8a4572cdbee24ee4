/** A game in play, or just over. */

import { useEffect, useMemo, useState } from "preact/hooks";
import { Button } from "../../components/button";
import { config, describe } from "../../components/config";
import type { ScoreboardActions } from "../../components/scoreboard";
import { dated, t, word } from "../../components/words";
import type { ReportJson, WholeGame } from "../../generated/types";
import { isStart, refusedRound, setDraft } from "../../model/changes";
import { draftOf, hasChanges, isUntouched, select } from "../../model/draft";
import type { GameRecord } from "../../model/record";
import { isReady } from "../../python/client";
import { markGameInProgress } from "../../site/game-in-progress";
import type { OpenGame } from "../../storage/open-game";
import type { MenuItem } from "../dialogs/menu";
import { PlayersDialog } from "../dialogs/players";
import { RoundDialog } from "../dialogs/round";
import { RulesDialog } from "../dialogs/rules";
import { ShareDialog } from "../dialogs/share";
import { EntryPanel } from "../entry/entry-panel";
import { CountLink, Frame } from "../frame";
import { Board } from "../scoreboard/board";
import { Outcome } from "../scoreboard/outcome";
import { useBoardScroll } from "../scoreboard/scroll";
import { useWakeLock } from "../wake-lock";
import { Announcer } from "./announcer";
import { EndActions } from "./end-actions";
import { UndoRedo } from "./undo-redo";

type Open = "players" | "rules" | "share" | { round: number };

export function GameScreen({ openGame }: { openGame: OpenGame }) {
  const { record } = openGame;
  const { game, queue, correction } = record;
  const report = useMemo(() => shownReport(record), [record.report, record.language]);
  const [open, setOpen] = useState<Open>();
  const [isHidden, setHidden] = useState(false);
  const isOver = report?.over ?? false;
  const isCorrecting = !!correction || !!refusedRound(record);
  const showsEntry = isCorrecting || (!isOver && !isHidden);
  useWakeLock(!isOver);
  useEffect(() => markGameInProgress(!isOver), [isOver]);

  const pending = queue.flatMap((task) => (task.kind === "round" ? [task.draft] : []));
  // A correction names a round by its number, which a waiting deletion or undo may change.
  const isSteady = queue.every(
    (task) =>
      isStart(task) ||
      (task.kind === "round" && !task.refusal && task.draft.target.mode !== "insert"),
  );
  const actions = useMemo<ScoreboardActions>(
    () => ({
      correct(index, seat) {
        const { game, correction } = openGame.record;
        const round = game.rounds[index];
        const isOpen = correction?.target.mode === "replace" && correction.target.index === index;
        if (isOpen) openGame.change(setDraft(select(correction, seat)));
        else if (round && !hasChanges(correction, game.rounds, describe(game.game).form))
          openGame.change(setDraft(draftOf(round, index, seat)));
      },
      openRound: (round) => setOpen({ round }),
    }),
    [openGame],
  );

  const rows = (report?.rounds.length ?? 0) + pending.length;
  const board = useBoardScroll(rows, isOver && !isCorrecting, isCorrecting);

  const edit = (type: WholeGame["type"]) => openGame.send({ kind: "edit", edit: { type } });
  const menu: MenuItem[] = [
    { label: t("players"), onClick: () => setOpen("players") },
    { label: t("rules"), onClick: () => setOpen("rules") },
    { label: t("share"), onClick: () => setOpen("share") },
    { label: t("print"), onClick: () => setTimeout(print) },
    ...(game.stopped ? [{ label: t("game.resume"), onClick: () => edit("resume") }] : []),
    ...(isOver ? [] : [{ label: t("game.stop"), onClick: () => edit("stop") }]),
  ];
  const undoRedo = <UndoRedo openGame={openGame} />;
  const close = () => setOpen(undefined);
  const waiting = queue.filter((task) => !isStart(task)).length;
  const isWaiting = waiting > 0 && !refusedRound(record);
  return (
    <Frame title={word(`game.${game.game}`)} subtitle={subtitle(report)} menu={menu} layout="game">
      <div class="table-side">
        {/* biome-ignore lint/a11y/noNoninteractiveTabindex: it scrolls, so the keyboard must reach it */}
        <section class="board" ref={board} aria-label={t("sheet")} tabIndex={0}>
          <p class="print-only">{dated(game.created)}</p>
          {report?.over && !isCorrecting && (
            <Outcome report={report}>
              <EndActions openGame={openGame} report={report} onShare={() => setOpen("share")} />
            </Outcome>
          )}
          <Board
            {...{ game, report, pending, correction }}
            actions={isSteady ? actions : undefined}
          />
          {!isOver && (
            <div class="around no-print">
              <CountLink />
            </div>
          )}
        </section>
        <Announcer openGame={openGame} />
        <div class="status">
          {isWaiting && !isReady.value ? (
            <p>{t("game.waiting", { count: waiting })}</p>
          ) : (
            !isOver &&
            !isCorrecting &&
            (!showsEntry || isUntouched(record.draft)) && <p>{report?.outcome.join(" ")}</p>
          )}
          {report?.tie_break && <Button onClick={() => edit("stop")}>{t("tie.share")}</Button>}
        </div>
      </div>
      {showsEntry && (
        <EntryPanel
          openRound={actions.openRound}
          openGame={openGame}
          report={report}
          tools={undoRedo}
          onHide={() => setHidden(true)}
        />
      )}
      {!showsEntry && (
        <div class="entry-closed">
          {isOver ? (
            <CountLink />
          ) : (
            <Button kind="primary" onClick={() => setHidden(false)}>
              {t("entry.show")}
            </Button>
          )}
          {undoRedo}
        </div>
      )}
      {open === "players" && <PlayersDialog openGame={openGame} onClose={close} />}
      {open === "rules" && <RulesDialog openGame={openGame} onClose={close} />}
      {open === "share" && <ShareDialog game={game} isWaiting={isWaiting} onClose={close} />}
      {typeof open === "object" && (
        <RoundDialog openGame={openGame} report={report} index={open.round} onClose={close} />
      )}
    </Frame>
  );
}

/** A report stored in another language keeps its numbers, and waits for Python for its words. */
function shownReport({ report, language }: GameRecord): ReportJson | null {
  if (!report || language === config.language) return report;
  const rounds = report.rounds.map((round) => ({ ...round, reasons: [] }));
  return { ...report, rounds, warnings: [], departures: [], outcome: [] };
}

function subtitle(report: ReportJson | null): string {
  if (report?.over) return t("game.over");
  if (report?.departures.length) return report.departures.map(({ text }) => text).join(" · ");
  if (!report) return "";
  return report.target ? t("chart.target", { target: report.target }) : t("game.no-end");
}
