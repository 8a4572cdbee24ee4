/** The end-of-game panel: the podium, why the game ended, and what the table can do next. */
import { useState } from "preact/hooks";
import { Button } from "../../components/button";
import { coloursOf } from "../../components/config";
import { Reasons, Warnings } from "../../components/notes";
import { t } from "../../components/words";
import type { ReportJson } from "../../generated/types";
import { isFirstScoring } from "../../model/queue";
import type { OpenGame } from "../../storage/open-game";
import type { GameDialog } from "../game/menu";
import { EndActions, HigherTarget, TieQuestion } from "./actions";
import { Podium } from "./podium";
import { StandingsLink } from "./standings-link";

const FALLING_CARDS = 24;

interface Props {
  openGame: OpenGame;
  report: ReportJson;
  onOpen: (dialog: GameDialog) => void;
}

export function Finish({ openGame, report, onOpen }: Props) {
  const [hasJustEnded] = useState(() => {
    const change = openGame.lastChange.peek();
    return change?.wasOver === false && !isFirstScoring(change.task);
  });
  const isUndecided =
    report.winners.length > 1 && report.rounds.length > 0 && !openGame.view.game.win_shared;
  const last = report.rounds.findLast((round) => round.counts);
  return (
    <div class="finish" data-testid="outcome">
      {hasJustEnded && report.winners.length > 0 && <FallingCards />}
      <Podium
        result={report}
        colours={coloursOf(report.players)}
        players={openGame.view.game.players}
      >
        <WhyItEnded report={report} />
        {isUndecided && <TieQuestion openGame={openGame} />}
      </Podium>
      <div class="finish-notes">
        {last && last.doubled !== null && <Reasons reasons={last.reasons.slice(-1)} />}
        <div class="finish-links">
          {report.end_reason === "target" && <HigherTarget openGame={openGame} />}
          {report.end_reason === "result" && (
            <Button kind="quiet" onClick={() => onOpen("result")}>
              {t("result.correct")}
            </Button>
          )}
          <StandingsLink record={openGame.record} />
        </div>
      </div>
      <EndActions openGame={openGame} onSend={() => onOpen("send")} />
    </div>
  );
}

/**
 * The warnings that affect the result are shown beside it. The others are under the score sheet.
 */
const RESULT_WARNINGS = ["rounds-after-end", "deciding-round-sat-out"];

export function WhyItEnded({ report }: { report: ReportJson | undefined }) {
  // A finished game's `outcome` is two sentences: who won, and why it ended.
  const [, cause] = report?.outcome ?? [];
  const warnings = report?.warnings.filter(({ code }) => RESULT_WARNINGS.includes(code));
  return (
    <>
      <p class="cause">{cause}</p>
      <Warnings warnings={warnings ?? []} />
    </>
  );
}

/** Confetti. The multipliers only scatter the cards, the same way each time. */
function FallingCards() {
  return (
    <div class="celebration" aria-hidden="true">
      {Array.from({ length: FALLING_CARDS }, (_, n) => (
        <i
          key={n}
          data-colour={n % 5}
          style={{ left: `${(n * 37) % 100}%`, animationDelay: `${(n * 53) % 700}ms` }}
        />
      ))}
    </div>
  );
}
