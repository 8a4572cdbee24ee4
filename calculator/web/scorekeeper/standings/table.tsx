/**
 * The standings for one kind of game, such as Skyjo or YoYo. Tapping a player opens their
 * statistics.
 */
import { useState } from "preact/hooks";
import { Dialog } from "../../components/dialog";
import { type Mark, marksOf, PlayerMark } from "../../components/player";
import { decimal, ordinal, t, word } from "../../components/words";
import type { RankedPlayer } from "../../generated/types";
import { Figures } from "./figures";

/** A longer table is cut in two, which a wide screen shows side by side. */
const MAX_ROWS_UNCUT = 8;

interface Props {
  game: string;
  table: RankedPlayer[];
  /** Some games have only final totals, so the average is per game and not per round. */
  isByTotal: boolean;
}

export function StandingsTable({ game, table, isByTotal }: Props) {
  const [chosen, setChosen] = useState<RankedPlayer>();
  const marks = marksOf(table.map(({ figures }) => figures.name));
  const cut = table.length > MAX_ROWS_UNCUT ? Math.ceil(table.length / 2) : table.length;
  const halves = [table.slice(0, cut), table.slice(cut)].filter(({ length }) => length);
  return (
    <section class="standings" data-testid="standings" aria-label={word(`game.${game}`)}>
      {halves.map((half, number) => (
        <table key={number}>
          <thead>
            <tr>
              <td />
              <th scope="col">{word(`game.${game}`)}</th>
              <th scope="col">{t("statistics.games")}</th>
              <th scope="col">{t(isByTotal ? "standings.average-total" : "standings.average")}</th>
              <th scope="col">{t("statistics.wins")}</th>
            </tr>
          </thead>
          <tbody>
            {half.map((player) => (
              <Row
                key={player.figures.name}
                player={player}
                mark={marks[table.indexOf(player)]}
                onClick={() => setChosen(player)}
              />
            ))}
          </tbody>
        </table>
      ))}
      {chosen && (
        <Dialog title={chosen.figures.name} onClose={() => setChosen(undefined)}>
          <Figures game={game} player={chosen} />
        </Dialog>
      )}
    </section>
  );
}

interface RowProps {
  player: RankedPlayer;
  mark: Mark | undefined;
  onClick: () => void;
}

function Row({ player, mark, onClick }: RowProps) {
  const { name, wins, games } = player.figures;
  return (
    <tr data-rank={player.rank}>
      <td>{ordinal(player.rank)}</td>
      <th scope="row">
        <button type="button" onClick={onClick}>
          <PlayerMark {...mark} />
          <bdi>{name}</bdi>
        </button>
      </th>
      <td>{games}</td>
      <td>{decimal(player.average)}</td>
      <td>
        <b>{wins}</b>
      </td>
    </tr>
  );
}
