/** One game's standings, and each player's figures a tap away. */
import { useState } from "preact/hooks";
import { coloursOf, config, describe } from "../../components/config";
import { Dialog } from "../../components/dialog";
import { PlayerMark } from "../../components/player";
import { ordinal, signed, t, word } from "../../components/words";
import type { RankedPlayer } from "../../generated/types";

const averageOf = ({ average }: RankedPlayer) =>
  signed(
    average.toLocaleString(config.language, { minimumFractionDigits: 1, maximumFractionDigits: 1 }),
  );

export function StandingsTable({ game, table }: { game: string; table: RankedPlayer[] }) {
  const [chosen, setChosen] = useState<RankedPlayer>();
  const colours = coloursOf(table.map(({ figures }) => figures.name));
  return (
    <section class="stack tight">
      <h2>{word(`game.${game}`)}</h2>
      <table class="standings" data-testid="standings">
        <thead>
          <tr>
            <td />
            <th scope="col">{t("standings.player")}</th>
            <th scope="col">{t("statistics.wins")}</th>
            <th scope="col">{t("statistics.games")}</th>
            <th scope="col">{t("statistics.average")}</th>
          </tr>
        </thead>
        <tbody>
          {table.map((player, at) => {
            const { name, wins, games } = player.figures;
            return (
              <tr key={name} data-rank={player.rank}>
                <td>{ordinal(player.rank)}</td>
                <th scope="row">
                  <button type="button" onClick={() => setChosen(player)}>
                    <PlayerMark name={name} colour={colours[at]} />
                    <bdi>{name}</bdi>
                  </button>
                </th>
                <td>
                  <b>{wins}</b>
                </td>
                <td>{games}</td>
                <td>{averageOf(player)}</td>
              </tr>
            );
          })}
        </tbody>
      </table>
      {chosen && (
        <Dialog title={chosen.figures.name} onClose={() => setChosen(undefined)}>
          <Figures player={chosen} hasFinisher={describe(game).has_finisher} />
        </Dialog>
      )}
    </section>
  );
}

function Figures({ player, hasFinisher }: { player: RankedPlayer; hasFinisher: boolean }) {
  const { games, wins, rounds, best_round, finished, doubled } = player.figures;
  const figures = {
    games,
    wins,
    rounds,
    average: averageOf(player),
    best: best_round,
    ...(hasFinisher && {
      finished: t("statistics.out-of", { part: finished, whole: rounds }),
      doubled: finished ? t("statistics.out-of", { part: doubled, whole: finished }) : null,
    }),
  };
  return (
    <dl class="figures">
      {Object.entries(figures).map(([key, figure]) => (
        <div key={key}>
          <dt>{word(`statistics.${key}`)}</dt>
          <dd>{signed(figure)}</dd>
        </div>
      ))}
    </dl>
  );
}
