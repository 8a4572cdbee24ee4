/** How a player is shown, the same on every screen. */
import { initialsOf } from "../model/short-names";
import { coloursOf } from "./config";

export interface Mark {
  initial?: string;
  colour?: number;
}

/** Each player's mark. No two at a table have the same initial. */
export const marksOf = (names: string[], colours = coloursOf(names)): Mark[] =>
  initialsOf(names).map((initial, seat) => ({ initial, colour: colours[seat] }));

/** A small card in the player's colour, with their initial. */
export function PlayerMark({ initial, colour }: Mark) {
  return <i class="player-mark" data-colour={colour} data-initial={initial} aria-hidden="true" />;
}
