/** Who won: the first three on a podium, and the others below. */
import type { ComponentChildren } from "preact";
import { marksOf, PlayerMark } from "../../components/player";
import { formatList, ordinal, t } from "../../components/words";
import type { PlayerFile, ReportJson } from "../../generated/types";
import { seatsByRank, winnersOf } from "../../model/record";
import { Total } from "../game/player-list";

export type Result = Pick<ReportJson, "players" | "totals" | "ranks" | "winners">;

const STEPS = 3;

export function headline(result: Result): string {
  const names = winnersOf(result);
  if (!names.length) return t("game.over");
  return t("end.winners", { names: formatList(names), count: names.length });
}

interface Props {
  result: Result;
  colours: number[];
  /** They say who left. A link's summary does not. */
  players: PlayerFile[] | undefined;
  /** Under the headline. */
  children?: ComponentChildren;
}

/** The document keeps the players in seat order; the styles put each in their place. */
export function Podium({ result, colours, players, children }: Props) {
  const marks = marksOf(result.players, colours);
  const order = seatsByRank(result);
  const steps = Math.min(result.ranks.filter(Boolean).length, STEPS);
  return (
    <>
      <h2 class="headline">{headline(result)}</h2>
      {children}
      <ul class="podium" data-steps={steps}>
        {result.players.map((name, seat) => {
          const [rank, place] = [result.ranks[seat], order.indexOf(seat)];
          return (
            <li
              key={seat}
              data-rank={rank}
              data-step={place < steps ? place + 1 : undefined}
              style={{ order: place }}
            >
              <span class="podium-rank">
                {rank ? ordinal(rank) : players?.[seat]?.left && t("sheet.left")}
              </span>
              <PlayerMark {...marks[seat]} />
              <bdi>{name}</bdi>
              <Total total={result.totals[seat]} />
            </li>
          );
        })}
      </ul>
    </>
  );
}
