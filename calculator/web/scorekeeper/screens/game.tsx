/** A game in play, or just over. */

import { useEffect, useMemo, useState } from "preact/hooks";
import { Button } from "../../components/button";
import { config, describe } from "../../components/config";
import type { ScoreboardActions } from "../../components/scoreboard";
import { dated, t, word } from "../../components/words";
import type { ReportJson, WholeGame } from "../../generated/types";
import { isStart, refusedRound, setDraft } from "../../model/changes";
import { canSaveInPassing, draftOf, hasChanges, isUntouched, select } from "../../model/draft";
import { foresee } from "../../model/foresee";
import type { GameRecord } from "../../model/record";
import { isReady } from "../../python/client";
import { markGameInProgress } from "../../site/game-in-progress";
import type { OpenGame } from "../../storage/open-game";
import { isExample } from "../../storage/saved-games";
import type { MenuItem } from "../dialogs/menu";
import { PlayersDialog } from "../dialogs/players";
import { RoundDialog } from "../dialogs/round";
import { RulesDialog } from "../dialogs/rules";
import { EntryPanel } from "../entry/entry-panel";
import { CountLink, Frame } from "../frame";
import { Board } from "../scoreboard/board";
import { Outcome } from "../scoreboard/outcome";
import { useBoardScroll } from "../scoreboard/scroll";
import { useLaterParts } from "../use-later-parts";
import { useWakeLock } from "../wake-lock";
import { Announcer } from "./announcer";
import { EndActions } from "./end-actions";
import { ExampleNotice } from "./example-notice";
import { UndoRedo } from "./undo-redo";

type Open = "labels" | "players" | "rules" | "share" | { round: number };

export function GameScreen({ openGame }: { openGame: OpenGame }) {
  const { record } = openGame;
  const { queue, correction } = record;
  // Once Python is up it answers at once, and a glimpse of the foreseen game would only flicker.
  const { game, tasks } = isReady.value ? { game: record.game, tasks: queue } : foresee(record);
  const scored = useMemo(() => shownReport(record), [record.report, record.language]);
  const report = game === record.game ? scored : null;
  const [notice, setNotice] = useState<{ text: string }>();
  const isTheExample = isExample(record.id);
  const [open, setOpen] = useState<Open>();
  const [isHidden, setHidden] = useState(false);
  const isOver = report?.over ?? false;
  const parts = useLaterParts(isOver || !!open);
  const isCorrecting = !!correction || !!refusedRound(record);
  const showsEntry = isCorrecting || (!isOver && !isHidden);
  useWakeLock(!isOver);
  useEffect(() => void (isTheExample || markGameInProgress(!isOver)), [isOver]);
  useEffect(() => void (correction || setNotice(undefined)), [!correction]);

  const pending = tasks.flatMap((task) => (task.kind === "round" ? [task.draft] : []));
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
        if (isOpen) return openGame.change(setDraft(select(correction, seat)));
        const { form } = describe(game.game);
        if (
          correction &&
          correction.target.mode !== "add" &&
          hasChanges(correction, game.rounds, form)
        ) {
          if (!canSaveInPassing(correction, form)) {
            setNotice({ text: t("news.finish-first") });
            return openGame.change(setDraft(select(correction, correction.seat)));
          }
          openGame.send({ kind: "round", draft: correction });
          setNotice({ text: t("news.corrected", { number: correction.target.index + 1 }) });
        }
        if (round) openGame.change(setDraft(draftOf(round, index, seat)));
      },
      openRound: (round) => setOpen({ round }),
    }),
    [openGame],
  );

  const rows = game.rounds.length + pending.length;
  const board = useBoardScroll(rows, isOver && !isCorrecting, isCorrecting);

  const edit = (type: WholeGame["type"]) => openGame.send({ kind: "edit", edit: { type } });
  const menu: MenuItem[] = [
    { icon: "players", label: t("players"), onClick: () => setOpen("players") },
    { icon: "sliders", label: t("rules"), onClick: () => setOpen("rules") },
    { icon: "share", label: t("share"), onClick: () => setOpen("share") },
    { icon: "pencil", label: t("labels"), onClick: () => setOpen("labels") },
    { icon: "print", label: t("print"), onClick: () => setTimeout(print) },
  ];
  if (game.stopped || game.stopped_after)
    menu.push({ icon: "next", label: t("game.resume"), onClick: () => edit("resume") });
  if (!isOver) menu.push({ icon: "stop", label: t("game.stop"), onClick: () => edit("stop") });
  const undoRedo = <UndoRedo openGame={openGame} />;
  const close = () => setOpen(undefined);
  const waiting = queue.filter((task) => !isStart(task)).length;
  const isWaiting = waiting > 0 && !refusedRound(record);
  return (
    <Frame
      title={isTheExample ? t("example") : (game.title ?? word(`game.${game.game}`))}
      subtitle={subtitle(report)}
      menu={menu}
      layout="game"
    >
      <div class="table-side">
        {isTheExample && <ExampleNotice />}
        {/* biome-ignore lint/a11y/noNoninteractiveTabindex: it scrolls, so the keyboard must reach it */}
        <section class="board" ref={board} aria-label={t("sheet")} tabIndex={0}>
          <p class="print-only">{dated(game.date ?? game.created)}</p>
          {report?.over && !isCorrecting && (
            <Outcome report={report}>
              <EndActions openGame={openGame} report={report} onShare={() => setOpen("share")} />
              {parts && <parts.Finish openGame={openGame} report={report} />}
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
        <Announcer openGame={openGame} notice={refusedRound(record) ? undefined : notice} />
        <div class="status">
          {isWaiting && !isReady.value ? (
            <p>{t("game.waiting", { count: waiting })}</p>
          ) : (
            !isOver &&
            !isCorrecting &&
            (!showsEntry || isUntouched(record.draft)) && <p>{report?.outcome.join(" ")}</p>
          )}
          {report?.tie_break && <Button onClick={() => edit("share-win")}>{t("tie.share")}</Button>}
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
      {open === "labels" && parts && <parts.LabelsDialog openGame={openGame} onClose={close} />}
      {open === "players" && <PlayersDialog openGame={openGame} onClose={close} />}
      {open === "rules" && <RulesDialog openGame={openGame} onClose={close} />}
      {open === "share" && parts && (
        <parts.ShareDialog game={game} isWaiting={isWaiting} onClose={close} />
      )}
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
