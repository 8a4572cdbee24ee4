/** One player's statistics, and their head-to-head record against each opponent. */
import { config, gameInfo } from "../../components/config";
import { decimal, signed, t, word } from "../../components/words";
import type { RankedPlayer } from "../../generated/types";

export function Figures({ game, player }: { game: string; player: RankedPlayer }) {
  const { games, wins, rounds, average_round, best_round, finished, doubled } = player.figures;
  const figures = {
    games,
    wins,
    share: player.share_of_wins.toLocaleString(config.language, { style: "percent" }),
    ...(rounds > 0 && { rounds, average: decimal(average_round), best: best_round }),
    ...(rounds > 0 &&
      gameInfo(game).has_finisher && {
        finished: t("statistics.out-of", { part: finished, whole: rounds }),
        doubled: finished ? t("statistics.out-of", { part: doubled, whole: finished }) : null,
      }),
  };
  return (
    <>
      <dl class="figures">
        {Object.entries(figures).map(([key, figure]) => (
          <div key={key}>
            <dt>{word(`statistics.${key}`)}</dt>
            <dd>{signed(figure)}</dd>
          </div>
        ))}
      </dl>
      <table class="opponents">
        <thead>
          <tr>
            <th scope="col">{t("statistics.against")}</th>
            <th scope="col">{t("statistics.games")}</th>
            <th scope="col">{t("statistics.ahead")}</th>
            <th scope="col">{t("statistics.behind")}</th>
          </tr>
        </thead>
        <tbody>
          {player.opponents.map(({ name, games, ahead, behind }) => (
            <tr key={name}>
              <th scope="row">
                <bdi>{name}</bdi>
              </th>
              <td>{games}</td>
              <td>{ahead}</td>
              <td>{behind}</td>
            </tr>
          ))}
        </tbody>
      </table>
    </>
  );
}
