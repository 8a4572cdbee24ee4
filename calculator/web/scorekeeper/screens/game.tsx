/**
 * The screen of one game: the totals between rounds, round entry, the score sheet and the result.
 */
import { useLayoutEffect, useMemo, useState } from "preact/hooks";
import { IconButton } from "../../components/icon";
import { formatDate, t, word } from "../../components/words";
import type { ReportJson } from "../../generated/types";
import { isExample } from "../../model/example";
import { markGameInProgress } from "../../site/game-in-progress";
import type { OpenGame } from "../../storage/open-game";
import { RoundDialog } from "../dialogs/round";
import { RoundEntry } from "../entry/round-entry";
import { Finish } from "../finish/finish";
import { Frame } from "../frame";
import { Announcer } from "../game/announcer";
import { BetweenRounds } from "../game/between-rounds";
import { useCorrections } from "../game/corrections";
import { ExampleNotice } from "../game/example-notice";
import { type GameDialog, GameMenu } from "../game/menu";
import { Pane, type Tab, Tabs } from "../game/panes";
import { UndoRedo } from "../game/undo-redo";
import { useWakeLock } from "../game/wake-lock";
import { ScoreSheet } from "../score-sheet/score-sheet";
import { useSheetScroll } from "../score-sheet/scroll";

export function GameScreen({ openGame }: { openGame: OpenGame }) {
  const { view } = openGame;
  const { game, report, pending, draft, isCorrecting, isEntering } = view;
  const isOver = report?.over ?? false;
  const isTheExample = isExample(game.id);
  const [tab, setTab] = useState<Tab>("totals");
  const [dialog, setDialog] = useState<GameDialog>();
  const [openRound, setOpenRound] = useState<number>();
  const corrections = useCorrections(openGame, setOpenRound);
  const sheet = useSheetScroll(game.rounds.length + pending.length, isCorrecting);
  useWakeLock(!isOver);
  useLayoutEffect(() => {
    if (!isTheExample) markGameInProgress(!isOver);
    setTab("totals");
  }, [isOver]);

  const correction = isCorrecting ? draft : null;
  const actions = view.roundNumbersAreStable ? corrections.actions : undefined;
  const date = useMemo(() => formatDate(game.date ?? game.created), [game.date, game.created]);
  // A key changes none of these, so a long sheet does not slow the typing.
  const scoreSheet = useMemo(
    () => <ScoreSheet {...{ game, report, pending, correction, actions }} repeatsTotals />,
    [game, report, openGame.record.queue, correction?.target, correction?.seat, actions],
  );

  return (
    <Frame
      title={isTheExample ? t("example") : (game.title ?? word(`game.${game.game}`))}
      lead={isOver ? undefined : t("round.title", { number: view.roundIndex + 1 })}
      subtitle={subtitle(report)}
      layout={isEntering ? "game is-entering" : "game"}
      hasLinks={false}
    >
      <div class="game-notices">
        {isTheExample && !isEntering && <ExampleNotice />}
        <Announcer openGame={openGame} isQuiet={isEntering} />
      </div>
      {isEntering ? (
        <RoundEntry openGame={openGame} corrections={corrections} />
      ) : (
        <>
          <div class="game-bar">
            <Tabs tab={tab} isOver={isOver} onChange={setTab} />
            <UndoRedo openGame={openGame} />
            <IconButton icon="more" label={t("menu")} onClick={() => setDialog("menu")} />
          </div>
          <Pane tab="totals" isActive={tab === "totals"}>
            {report?.over ? (
              <Finish openGame={openGame} report={report} onOpen={setDialog} />
            ) : (
              <BetweenRounds openGame={openGame} correct={corrections.actions.correct} />
            )}
          </Pane>
        </>
      )}
      <Pane tab="sheet" isActive={tab === "sheet" && !isEntering} box={sheet}>
        <p class="print-only">
          {date} {isOver && report?.outcome.join(" ")}
        </p>
        {scoreSheet}
      </Pane>
      <GameMenu openGame={openGame} dialog={dialog} onChange={setDialog} />
      {openRound !== undefined && (
        <RoundDialog
          openGame={openGame}
          index={openRound}
          onClose={() => setOpenRound(undefined)}
        />
      )}
      {corrections.question}
    </Frame>
  );
}

function subtitle(report: ReportJson | null): string {
  if (!report) return "";
  if (report.over) return t("game.over");
  // `departures` are the house rules in use.
  if (report.departures.length) return report.departures.map(({ text }) => text).join(" · ");
  return report.target ? t("chart.target", { target: report.target }) : t("game.no-end");
}
