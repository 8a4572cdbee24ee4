/** The board between two rounds: each player's total, then who starts and what to do. */
import { Button } from "../../components/button";
import { coloursOf, gameInfo } from "../../components/config";
import { Reasons, Warnings } from "../../components/notes";
import { signed, t } from "../../components/words";
import type { ReportJson } from "../../generated/types";
import { hasPoints } from "../../model/draft";
import type { GameView } from "../../model/game-view";
import { isReady } from "../../python/client";
import type { OpenGame } from "../../storage/open-game";
import { useTypingOpensKeypad } from "../entry/keyboard";
import type { KeypadControls } from "../entry/use-keypad";
import { Flag, PlayerList, PlayerRow, Total } from "./player-list";

interface Props {
  openGame: OpenGame;
  keypad: KeypadControls;
}

export function BetweenRounds({ openGame, keypad }: Props) {
  const { view } = openGame;
  const { game, report, queuedCount } = view;
  const colours = coloursOf(game.players.map(({ name }) => name));
  useTypingOpensKeypad(keypad);
  return (
    <>
      <PlayerList players={game.players.length} isStale={queuedCount > 0}>
        {game.players.map(({ name, left }, seat) => (
          <PlayerRow
            key={name}
            {...{ seat, name, left }}
            colour={colours[seat]}
            isLeader={report?.ranks[seat] === 1}
            progress={[report?.totals[seat], report?.target]}
            note={lastScore(view, seat)}
            figure={
              <Total total={report?.totals[seat]} isNear={report?.near_target.includes(seat)} />
            }
            onClick={left ? undefined : () => keypad.openAt(seat)}
            flag={
              <Flag
                testId="finished"
                player={name}
                disabled={left}
                onClick={() => keypad.openAsFinisher(seat)}
              />
            }
          />
        ))}
      </PlayerList>
      <div class="board-notes">
        {report && !queuedCount && <LastRound report={report} />}
        {queuedCount > 0 && !isReady.value ? (
          <p>{t("game.waiting", { count: queuedCount })}</p>
        ) : (
          <p>{report && whatComesNext(report)}</p>
        )}
        {report?.tie_break && (
          <Button kind="quiet" onClick={() => openGame.edit({ type: "share-win" })}>
            {t("tie.share")}
          </Button>
        )}
        {hasPoints(view.draft) ? (
          <Button kind="primary" onClick={() => keypad.update((draft) => draft)}>
            {t("entry.continue", { number: view.roundIndex + 1 })}
          </Button>
        ) : (
          <p class="board-prompt">
            {t(gameInfo(game.game).has_finisher ? "board.prompt" : "board.prompt.empty-hand")}
          </p>
        )}
      </div>
    </>
  );
}

/**
 * Who starts, or that a tie needs a deciding round. It drops `outcome`'s last sentence if that says
 * who is near the target, as the progress bars already show it.
 */
function whatComesNext({ outcome, near_target }: ReportJson): string {
  return (near_target.length ? outcome.slice(0, -1) : outcome).join(" ");
}

function lastScore({ game, report, pending }: GameView, seat: number): string {
  const { left, start } = game.players[seat] ?? {};
  if (left) return t("sheet.left");
  if (pending.length) return "";
  const score = report?.rounds.at(-1)?.scores[seat];
  if (typeof score === "number") return score > 0 ? `+${score}` : signed(score);
  const isNewcomer = typeof report?.totals[seat] !== "number";
  return start && isNewcomer ? t("sheet.start", { start }) : "";
}

/** Notes on the last round, only if a score was doubled or a player sat out a deciding round. */
function LastRound({ report }: { report: ReportJson }) {
  const last = report.rounds.at(-1);
  const warnings = report.warnings.filter(
    ({ code, where }) =>
      code === "deciding-round-sat-out" && where.round === report.rounds.length - 1,
  );
  return (
    <>
      <Warnings warnings={warnings} />
      {last && last.doubled !== null && <Reasons reasons={last.reasons.slice(-1)} />}
    </>
  );
}
