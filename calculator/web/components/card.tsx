/** One card. card.css draws it. */
import type { ComponentProps } from "preact";
import { type Cell, HIDDEN, UNSET } from "../model/grid";
import { signed, t } from "./words";

type Props = Omit<ComponentProps<"button">, "ref" | "class"> & {
  card: Cell;
  /** The card is in a line of equal cards, which is removed and scores nothing. */
  isCleared?: boolean;
  class?: string;
};

/** A button if it has `onClick`. */
export function Card({ card, isCleared, class: extra, ...rest }: Props) {
  const attributes = {
    class: ["card", isCleared && "is-cleared", extra].filter(Boolean).join(" "),
    "data-card": card ?? undefined,
    "aria-label": cardLabel(card),
    children: face(card),
    ...rest,
  };
  if (rest.onClick) return <button type="button" {...attributes} />;
  return <span role="img" {...(attributes as ComponentProps<"span">)} />;
}

/** The text printed on a card. "*" is Skyjo Action's star card. */
export const face = (card: Cell): string =>
  card === "*" ? "★" : card === HIDDEN ? "" : signed(card ?? "");

/** What a screen reader says for a card. */
export function cardLabel(card: Cell): string {
  if (card === UNSET) return t("cards.empty");
  if (card === HIDDEN) return t("hidden-card");
  return card === "*" ? t("cards.star") : card === null ? t("cards.gone") : signed(card);
}

export const cellLabel = (card: Cell, cell: number, columns: number): string =>
  t("cards.cell", {
    row: Math.floor(cell / columns) + 1,
    column: (cell % columns) + 1,
    card: cardLabel(card),
  });
