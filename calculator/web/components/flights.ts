/**
 * Animates cards on a table that is already drawn in its new state. A flight is one card's move
 * from a `source` place to a `target`. If the two are the same, the card turns over.
 */
import type { Flight } from "../generated/types";

export const FLIGHT_MS = 550;
/** Cards that move together leave one after the other. */
const STAGGER_MS = 30;
const TURNING_OVER = { transform: ["scale(0, 1.2)", "scale(1.2)", "none"] };

/** Starts the animations, and returns a function that stops them. */
export function animateFlights(table: HTMLElement, flights: Flight[]): (() => void) | undefined {
  if (matchMedia("(prefers-reduced-motion: reduce)").matches) return undefined;
  const find = (place: string) => table.querySelector(`[data-place="${place}"]`) as HTMLElement;
  const origin = table.getBoundingClientRect();
  // All is measured before anything is added, so that the page is laid out only once.
  const paths = flights.map(({ source, target }) => ({
    card: find(target),
    from: source === target ? undefined : find(source).getBoundingClientRect(),
    to: find(target).getBoundingClientRect(),
    fontSize: getComputedStyle(find(target)).fontSize,
  }));
  const animations = paths.flatMap(({ card, from, to, fontSize }, index) => {
    const delay = index * STAGGER_MS;
    const timing = { duration: FLIGHT_MS, delay, easing: "ease-out", fill: "backwards" } as const;
    if (!from) return [card.animate(TURNING_OVER, timing)];
    const copy = document.createElement("span");
    Object.assign(copy, { className: "card", textContent: card.textContent });
    copy.dataset.card = card.dataset.card;
    Object.assign(copy.style, { width: `${to.width}px`, height: `${to.height}px`, fontSize });
    table.querySelector(".flights")?.append(copy);
    const at = ({ x, y, width }: DOMRect, lift: number) =>
      `translate(${x - origin.x}px, ${y - origin.y}px) scale(${(lift * width) / to.width})`;
    const transform = [at(from, 1), at(from, 1.2), at(to, 1.2), at(to, 1)];
    const travel = copy.animate({ transform, offset: [0, 0.2, 0.9, 1] }, timing);
    travel.onfinish = travel.oncancel = () => copy.remove();
    return [travel, card.animate({ opacity: [0, 0] }, timing)];
  });
  return () => {
    for (const animation of animations) animation.cancel();
  };
}
