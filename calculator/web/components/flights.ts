/**
 * Animates cards on a table that is already drawn in its new state. A flight is one card's move
 * from a `source` place to a `target`. If the two are the same, the card turns over.
 */
import type { Flight } from "../generated/types";

export const FLIGHT_MS = 550;
const TIMING = { duration: FLIGHT_MS, easing: "ease-in-out" };

/** Starts the animations, and returns a function that stops them. */
export function animateFlights(table: HTMLElement, flights: Flight[]): (() => void) | undefined {
  if (matchMedia("(prefers-reduced-motion: reduce)").matches) return undefined;
  const origin = table.getBoundingClientRect();
  const find = (place: string) => table.querySelector(`[data-place="${place}"]`) as HTMLElement;
  const boxOf = (card: Element) => {
    const { x, y, width, height } = card.getBoundingClientRect();
    const { fontSize } = getComputedStyle(card);
    return {
      left: `${x - origin.x}px`,
      top: `${y - origin.y}px`,
      width: `${width}px`,
      height: `${height}px`,
      fontSize,
    };
  };
  const animations = flights.flatMap(({ source, target }) => {
    const card = find(target);
    if (source === target) return [card.animate({ scale: ["0 1", "1 1"] }, TIMING)];
    const copy = Object.assign(document.createElement("span"), {
      className: "card",
      textContent: card.textContent,
    });
    copy.dataset.card = card.dataset.card;
    table.querySelector(".flights")?.append(copy);
    const travel = copy.animate([boxOf(find(source)), boxOf(card)], TIMING);
    travel.onfinish = travel.oncancel = () => copy.remove();
    return [travel, card.animate({ opacity: [0, 0] }, TIMING)];
  });
  return () => {
    for (const animation of animations) animation.cancel();
  };
}
