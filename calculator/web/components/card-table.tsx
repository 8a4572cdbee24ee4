/**
 * A two-player table: both grids and the piles between them, with the cards' moves animated. A
 * "place" names a spot on it: one of PILES ("hand" holds the drawn card), or "seat:cell".
 */
import { useLayoutEffect, useRef } from "preact/hooks";
import type { Flight, Layout } from "../generated/types";
import { type Cell, HIDDEN } from "../model/grid";
import { FAR_GRID } from "../model/taps";
import { Card, cardLabel, cellLabel } from "./card";
import { animateFlights } from "./flights";
import { t } from "./words";

const COLUMNS = 4;
const PILES = ["draw-pile", "hand", "discard-pile"] as const;

interface Props {
  layout: Layout;
  names: string[];
  /** The seat whose grid is drawn large, and can be tapped. */
  near: number;
  /** The cards' moves to animate. A new list starts the animation. */
  flights?: Flight[];
  /** The places to highlight with a ring. */
  ringed?: string[];
  /** A place that was tapped as the first step of a move. */
  pressed?: string;
  /** With `ringed`, only those places are controls. With `all`, the others can be tapped too. */
  tappable?: "ringed" | "all";
  onTap?: (place: string) => void;
}

export function CardTable({
  layout,
  names,
  near,
  flights,
  ringed = [],
  pressed,
  tappable,
  onTap,
}: Props) {
  const root = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => {
    if (root.current && flights) return animateFlights(root.current, flights);
  }, [flights]);

  const card = (place: string, face: Cell, label: string, canBeControl: boolean) => {
    const isRinged = ringed.includes(place);
    const isControl = canBeControl && (tappable === "all" || (tappable && isRinged));
    return (
      <Card
        key={place}
        card={face}
        class={isRinged ? "is-ringed" : undefined}
        data-place={place}
        data-testid={isControl && isRinged ? "move" : undefined}
        aria-label={isControl && isRinged ? t("table.playable", { card: label }) : label}
        aria-pressed={isControl && place === pressed ? true : undefined}
        onClick={isControl ? () => onTap?.(place) : undefined}
      />
    );
  };
  const grid = (seat: number) => (
    // The opponent's grid has no buttons, but a tap there still gets an explanation.
    <fieldset
      class={`table-grid ${seat === near ? "is-near" : "is-far"}`}
      onPointerUp={seat === near ? undefined : () => tappable === "all" && onTap?.(FAR_GRID)}
    >
      <legend>{names[seat]}</legend>
      <div>
        {layout.grids[seat]?.map((face, cell) =>
          card(`${seat}:${cell}`, face, cellLabel(face, cell, COLUMNS), seat === near),
        )}
      </div>
    </fieldset>
  );
  const tops = { "draw-pile": HIDDEN, hand: layout.hand, "discard-pile": layout.discard };
  return (
    <div class="card-table" ref={root}>
      {grid(1 - near)}
      <div class="piles">
        {PILES.map((pile) => (
          <div key={pile} class={`pile-${pile} ${tops[pile] === null ? "is-empty" : ""}`}>
            {card(
              pile,
              tops[pile],
              t("table.pile", { pile: t(`table.${pile}`), card: cardLabel(tops[pile]) }),
              pile !== "hand",
            )}
            <small aria-hidden="true">{t(`table.${pile}`)}</small>
          </div>
        ))}
      </div>
      {grid(near)}
      <div class="flights" aria-hidden="true" />
    </div>
  );
}
