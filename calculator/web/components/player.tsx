/** How a player is shown, the same on every screen. */
import { lettersOf } from "../model/short-names";

export const initialOf = (name: string): string => (lettersOf(name.trim())[0] ?? "").toUpperCase();

/** A small card in the player's colour, with their initial. */
export function PlayerMark({ name, colour }: { name: string; colour: number | undefined }) {
  return (
    <i class="player-mark" data-colour={colour} data-initial={initialOf(name)} aria-hidden="true" />
  );
}

/**
 * An abbreviated name. Render it beside the full name: CSS shows it instead when space is tight.
 */
export function ShortName({ lines = [] }: { lines: string[] | undefined }) {
  return (
    <span class="short-name" dir="auto" aria-hidden="true">
      {lines.join("\n")}
    </span>
  );
}
