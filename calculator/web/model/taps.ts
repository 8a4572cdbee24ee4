/**
 * Turns taps on a card table into moves, such as "draw", "swap 3", "take 3" or "flip 3". A "place"
 * is a pile or "seat:cell". Python decides which moves are legal.
 */

export const DRAW_PILE = "draw-pile";
export const DISCARD_PILE = "discard-pile";
/** Anywhere on the opponent's grid. */
export const FAR_GRID = "far-grid";

export interface Turn {
  /** The legal moves. */
  moves: string[];
  hasDrawn: boolean;
  /** The discard was tapped: to take it, or to put the drawn card on it. A card comes next. */
  isDiscardChosen: boolean;
}

/** The verb of a tap on one of the player's own cards. */
function verb({ hasDrawn, isDiscardChosen }: Turn): string {
  if (hasDrawn) return isDiscardChosen ? "flip" : "swap";
  return isDiscardChosen ? "take" : "flip";
}

/** The move to send, legal or not. Undefined if the tap only selects or deselects the discard. */
export function moveOf(place: string, turn: Turn): string | undefined {
  if (place === DRAW_PILE) return "draw";
  if (place !== DISCARD_PILE) return `${verb(turn)} ${place.split(":")[1]}`;
  const next = verb({ ...turn, isDiscardChosen: true });
  // If no legal move starts with the discard, send an illegal one so that Python explains why.
  return turn.moves.some((move) => move.startsWith(next)) ? undefined : `${next} 0`;
}

/** The places where a tap makes a legal move, or begins one. */
export function playablePlaces(places: string[], turn: Turn): string[] {
  const offered = turn.isDiscardChosen ? places : [DRAW_PILE, DISCARD_PILE, ...places];
  return offered.filter((place) => {
    const move = moveOf(place, turn);
    return move === undefined || turn.moves.includes(move);
  });
}
