/** How a game that is over ended: every winner, the cause, and the full ranking. */
import type { ComponentChildren } from "preact";
import { coloursOf, describe } from "../../components/config";
import { Icon } from "../../components/icon";
import { Reasons, Ruling } from "../../components/notes";
import { PlayerMark } from "../../components/player";
import { listed, ordinal, signed, t } from "../../components/words";
import type { ReportJson } from "../../generated/types";
import { seatsByRank, winnersOf } from "../../model/record";

export function Outcome({
  report,
  children,
}: {
  report: ReportJson;
  children?: ComponentChildren;
}) {
  const [news, cause] = report.outcome;
  const winners = listed(winnersOf(report));
  const last = report.rounds.findLast((round) => round.counts);
  const colours = coloursOf(report.players);
  return (
    <section class="outcome stack" data-testid="outcome">
      <h2>
        <Icon name="crown" />
        <span>{news ?? winners}</span>
      </h2>
      <ol class="ranking">
        {seatsByRank(report).map((seat) => {
          const rank = report.ranks[seat];
          return (
            <li key={seat} data-rank={rank} data-colour={colours[seat]}>
              <PlayerMark name={report.players[seat] ?? ""} colour={colours[seat]} />
              <span>{rank ? ordinal(rank) : "–"}</span>
              <bdi>{report.players[seat]}</bdi>
              <strong>{signed(report.totals[seat])}</strong>
            </li>
          );
        })}
      </ol>
      <div>
        {last && last.doubled !== null && <Reasons reasons={last.reasons.slice(-1)} />}
        {cause && <Ruling rule={describe(report.game).end_rule} text={cause} />}
      </div>
      {children}
    </section>
  );
}

export function Departures({ report }: { report: ReportJson }) {
  if (!report.departures.length) return null;
  return (
    <section class="departures">
      <h2>{t("sheet.house-rules")}</h2>
      {report.departures.map(({ key, rule, text }) => (
        <Ruling key={key} rule={rule} text={text} />
      ))}
    </section>
  );
}
