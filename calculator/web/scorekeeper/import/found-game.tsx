/** The result of one imported game: how it stands, then each player's total. */
import { config } from "../../components/config";
import { signed, t, word } from "../../components/words";
import type { Scored } from "../../generated/types";

export function outcomeOf({ game, report }: Scored): string {
  const rounds = game.rounds.length && t("import.rounds-played", { count: game.rounds.length });
  const name = game.game !== config.games[0]?.id && word(`game.${game.game}`);
  const news = report.over ? report.outcome[0] : t("import.unfinished");
  return [news, name, rounds].filter(Boolean).join(" · ").replace(/\. · /, " · ");
}

/** The totals of a reading that is only offered have no test id: they are no game's yet. */
export function Totals({ scored: { report }, isOffer }: { scored: Scored; isOffer?: boolean }) {
  return (
    <span class="found-totals">
      {report.players.map((name, seat) => (
        <span key={name}>
          <bdi>{name}</bdi>{" "}
          <strong data-testid={isOffer ? undefined : "total"}>
            {signed(report.totals[seat] ?? 0)}
          </strong>
        </span>
      ))}
    </span>
  );
}
