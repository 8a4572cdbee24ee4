/** The end-of-game panel: the podium, why the game ended, and what the table can do next. */
import { useState } from "preact/hooks";
import { coloursOf, describe } from "../../components/config";
import { Ruling, Warnings } from "../../components/notes";
import type { ReportJson } from "../../generated/types";
import { isStart } from "../../model/queue";
import type { OpenGame } from "../../storage/open-game";
import { EndActions, HigherTarget, TieQuestion } from "./actions";
import { EveningWins } from "./evening-wins";
import { Podium } from "./podium";

const FALLING_CARDS = 24;

interface Props {
  openGame: OpenGame;
  report: ReportJson;
  onSend: () => void;
}

export function Finish({ openGame, report, onSend }: Props) {
  const [hasJustEnded] = useState(() => {
    const change = openGame.lastChange.peek();
    return change?.wasOver === false && !isStart(change.task);
  });
  const isUndecided =
    report.winners.length > 1 && report.rounds.length > 0 && !openGame.view.game.win_shared;
  return (
    <div class="finish" data-testid="outcome">
      {hasJustEnded && report.winners.length > 0 && <FallingCards />}
      <Podium result={report} colours={coloursOf(report.players)} />
      <div class="finish-notes">
        <WhyItEnded report={report} />
        {isUndecided && <TieQuestion openGame={openGame} />}
        <div class="finish-links">
          <EveningWins record={openGame.record} />
          {report.end_reason === "target" && <HigherTarget openGame={openGame} />}
        </div>
      </div>
      <EndActions openGame={openGame} onSend={onSend} />
    </div>
  );
}

export function WhyItEnded({ report }: { report: ReportJson }) {
  const [, cause] = report.outcome;
  const last = report.rounds.findLast((round) => round.counts);
  const doubling = last?.doubled === null ? undefined : last?.reasons.at(-1);
  const changesResult = ["rounds-after-end", "deciding-round-sat-out"];
  return (
    <>
      <Warnings warnings={report.warnings.filter(({ code }) => changesResult.includes(code))} />
      {cause && (
        <Ruling
          rule={doubling?.rule ?? describe(report.game).end_rule}
          text={[doubling?.text, cause].filter(Boolean).join(" ")}
        />
      )}
    </>
  );
}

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
