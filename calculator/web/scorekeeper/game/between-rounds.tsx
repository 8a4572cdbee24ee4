/** The board between two rounds: each player's total, then who starts and what to do. */
import { Button } from "../../components/button";
import { gameInfo } from "../../components/config";
import { Icon } from "../../components/icon";
import { Reasons, Ruling, Warnings } from "../../components/notes";
import { marksOf, PlayerMark } from "../../components/player";
import { signed, t } from "../../components/words";
import type { ReportJson, RoundJson } from "../../generated/types";
import { blankDraft, hasPoints } from "../../model/draft";
import { raiseFlag, select } from "../../model/draft-keys";
import { type GameView, shownTotal } from "../../model/game-view";
import { isReady } from "../../python/client";
import type { OpenGame } from "../../storage/open-game";
import { useTypingOpensKeypad } from "../entry/keyboard";
import { Flag, PlayerList, PlayerRow, Rank, Total } from "./player-list";

interface Props {
  openGame: OpenGame;
  correct: (index: number, seat: number) => void;
}

export function BetweenRounds({ openGame, correct }: Props) {
  const { view, enter } = openGame;
  const { game, report, queuedCount } = view;
  const description = gameInfo(game.game);
  const marks = marksOf(game.players.map(({ name }) => name));
  useTypingOpensKeypad(enter);
  return (
    <>
      <PlayerList players={game.players.length} isStale={queuedCount > 0}>
        {game.players.map(({ name, left }, seat) => (
          <PlayerRow
            key={name}
            seat={seat}
            colour={marks[seat]?.colour}
            states={{ "has-left": left }}
            progress={[report?.totals[seat], report?.target]}
            onChoose={() => left || enter((draft) => select(draft, seat))}
          >
            <PlayerMark {...marks[seat]} />
            <span class="player-words">
              <button type="button" class="player-title" disabled={left}>
                <bdi class="player-name">{name}</bdi>{" "}
                {left && <small class="player-rank">{t("sheet.left")}</small>}
                <Rank rank={report?.ranks[seat]} />
              </button>
              {view.roundIndex > 0 && <LastScore {...{ view, seat, correct }} />}
            </span>
            <Total
              total={shownTotal(game, report, seat)}
              isNear={report?.near_target.includes(seat)}
            />
            <Flag
              player={name}
              disabled={left}
              onClick={() => enter((draft) => raiseFlag(draft, seat, description))}
            />
          </PlayerRow>
        ))}
      </PlayerList>
      <div class="board-notes">
        {queuedCount > 0 && !isReady.value ? (
          <p>{t("game.waiting", { count: queuedCount })}</p>
        ) : (
          report && !hasPoints(view.draft) && <Notes report={report} />
        )}
        {report?.tie_break && (
          <Button data-commits kind="quiet" onClick={() => openGame.edit({ type: "share-win" })}>
            {t("tie.share")}
          </Button>
        )}
        {hasPoints(view.draft) ? (
          <HalfTyped openGame={openGame} />
        ) : (
          <p class="board-prompt">
            {t(description.has_finisher ? "board.prompt" : "board.prompt.empty-hand")}
          </p>
        )}
      </div>
    </>
  );
}

interface LastScoreProps extends Pick<Props, "correct"> {
  view: GameView;
  seat: number;
}

/** A round that waits for Python shows as it was typed, and cannot be corrected yet. */
function LastScore({ view, seat, correct }: LastScoreProps) {
  const { game, report, pending, roundIndex, roundNumbersAreStable } = view;
  const waiting = pending.findLast(({ target }) => target.mode === "add");
  const round = waiting ? undefined : report?.rounds.at(-1);
  const score = round ? scoreText(round, seat) : signed(waiting?.entries[seat]?.typed || "…");
  const player = game.players[seat]?.name ?? "";
  return (
    <button
      type="button"
      class={`last-score ${round?.doubled === seat ? "is-doubled" : ""}`}
      data-testid="last-score"
      aria-label={t("board.correct", { score, player, number: roundIndex })}
      disabled={!!waiting || !roundNumbersAreStable}
      onClick={() => correct(roundIndex - 1, seat)}
    >
      <span>
        {score}
        <Icon name="pencil" />
      </span>
    </button>
  );
}

function scoreText({ raw, scores, doubled }: RoundJson, seat: number): string {
  const [points, score] = [raw[seat], scores[seat]];
  if (doubled === seat && points !== score) return t("sheet.doubling", { points: points ?? "" });
  return score && score > 0 ? `+${score}` : signed(score);
}

/** Why the last score was doubled, whether a tie is being settled, and who starts. */
function Notes({ report }: { report: ReportJson }) {
  const last = report.rounds.at(-1);
  const warnings = report.warnings.filter(
    ({ code, where }) =>
      code === "deciding-round-sat-out" && where.round === report.rounds.length - 1,
  );
  // `outcome` tells of a tie, then of who starts, then of who is near the target.
  const [tie, starter] = report.tie_break ? report.outcome : [undefined, ...report.outcome];
  const rule = gameInfo(report.game).starter_rule;
  return (
    <>
      <Warnings warnings={warnings} />
      {last && last.doubled !== null && <Reasons reasons={last.reasons.slice(-1)} />}
      {tie && <p>{tie}</p>}
      {report.next_starter !== null && starter && rule && <Ruling rule={rule} text={starter} />}
    </>
  );
}

function HalfTyped({ openGame }: { openGame: OpenGame }) {
  const { game, roundIndex } = openGame.view;
  return (
    <>
      <p>{t("board.half-typed", { number: roundIndex + 1 })}</p>
      <div class="board-choice">
        <Button data-commits onClick={() => openGame.type(blankDraft(game.players))}>
          {t("board.discard")}
        </Button>
        <Button kind="primary" onClick={() => openGame.enter((draft) => draft)}>
          {t("board.resume")}
        </Button>
      </div>
    </>
  );
}
