/**
 * A two-player table: both grids and the piles, with the cards' moves animated. A "place" names a
 * spot on it: one of PILES ("hand" holds the drawn card), or "seat:cell".
 */
import { useLayoutEffect, useRef } from "preact/hooks";
import type { Flight, Layout } from "../generated/types";
import { type Cell, HIDDEN } from "../model/grid";
import { DISCARD_PILE, DRAW_PILE, FAR_GRID } from "../model/taps";
import { Card, cardLabel, cellLabel } from "./card";
import { animateFlights } from "./flights";
import { t } from "./words";

export const YOU = 0;
export const HAND = "hand";
const COLUMNS = 4;
const PILES = [DRAW_PILE, HAND, DISCARD_PILE] as const;

export interface Table {
  layout: Layout;
  opponent: string;
  /** By seat, once the round is counted. They take the place of the piles. */
  scores?: string[];
  /** The cards' moves to animate. A new list starts the animation. */
  flights?: Flight[];
  /** The places where a tap leads on. */
  playable?: string[];
  /** The places to look at. By default, those where the flights end. */
  marked?: string[];
  /** The place of a card that is picked up. */
  lifted?: string;
  /** A tap is being answered. Nothing is redrawn for it, which would delay the answer. */
  isBusy?: boolean;
  onTap?: (place: string) => void;
}

export function CardTable(props: Table) {
  const { layout, opponent, scores, flights, playable, lifted, onTap } = props;
  const marked = props.marked ?? flights?.map(({ target }) => target);
  const root = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => {
    if (root.current && flights) return animateFlights(root.current, flights);
  }, [flights]);

  const card = (place: string, face: Cell, label: string, isInReach: boolean) => {
    const isPlayable = playable?.includes(place);
    return (
      <Card
        key={place}
        card={face}
        class={isPlayable ? "is-playable" : marked?.includes(place) ? "is-marked" : undefined}
        data-place={place}
        data-testid={onTap && isPlayable && !props.isBusy ? "move" : undefined}
        aria-label={isPlayable ? t("table.playable", { card: label }) : label}
        aria-pressed={onTap && place === lifted ? true : undefined}
        onClick={onTap && isInReach ? () => onTap(place) : undefined}
      />
    );
  };
  const grid = (seat: number, name: string) => (
    // The opponent's grid has no buttons, but a tap there still gets an answer.
    <fieldset
      class={`table-grid ${seat === YOU ? "is-near" : "is-far"}`}
      onPointerUp={seat === YOU ? undefined : () => onTap?.(FAR_GRID)}
    >
      <legend>
        {name} {scores && <b>{scores[seat]}</b>}
      </legend>
      <div>
        {layout.grids[seat]?.map((face, cell) =>
          card(`${seat}:${cell}`, face, cellLabel(face, cell, COLUMNS), seat === YOU),
        )}
      </div>
    </fieldset>
  );
  const tops = { [DRAW_PILE]: HIDDEN, [HAND]: layout.hand, [DISCARD_PILE]: layout.discard };
  return (
    <div class={`card-table ${scores ? "is-counted" : ""}`} ref={root}>
      {grid(1 - YOU, opponent)}
      <div class="piles">
        {PILES.map((pile) => {
          const [name, top] = [t(`table.${pile}`), tops[pile]];
          return (
            <div key={pile} class={`pile-${pile} ${top === null ? "is-empty" : ""}`}>
              {card(pile, top, t("table.pile", { pile: name, card: cardLabel(top) }), true)}
              <small aria-hidden="true">{name}</small>
            </div>
          );
        })}
      </div>
      {grid(YOU, t("practice.you"))}
      <div class="flights" aria-hidden="true" />
    </div>
  );
}
