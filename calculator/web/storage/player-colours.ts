/** Each name's colour on this device. */
import { assignColours } from "../model/colours";
import { storageItem } from "./web-storage";

const MAX_PLAYERS = 100;
const stored = storageItem<Array<[string, number]>>(
  "skyjo:colours",
  (value) => Array.isArray(value) && value.every((pair) => Number.isInteger(pair?.[1])),
);
let cache: Map<string, number> | undefined;

function known(): Map<string, number> {
  cache ??= new Map(stored.read());
  return cache;
}

const keyOf = (name: string) => name.trim().toLowerCase();

/** Stores nothing. A colour `chosen` for a seat comes before any that a name had. */
export function suggestColours(names: string[], chosen: Array<number | null> = []): number[] {
  const wanted = names.map((name, seat) => {
    const usual = known().get(keyOf(name));
    return chosen[seat] ?? (usual !== undefined && chosen.includes(usual) ? undefined : usual);
  });
  return assignColours(wanted, [...known().values()]);
}

export function rememberColours(players: Array<[name: string, colour: number]>): void {
  for (const [name, colour] of players) known().set(keyOf(name), colour);
  if (players.length) stored.write([...known()].slice(-MAX_PLAYERS));
}

/** A name seen for the first time keeps the colour that it gets here. */
export function coloursOf(names: string[]): number[] {
  const colours = suggestColours(names);
  const players = names.map((name, seat): [string, number] => [name, colours[seat] ?? 0]);
  rememberColours(players.filter(([name]) => !known().has(keyOf(name))));
  return colours;
}

/** Has the players who are about to be renamed keep their colours. */
export function keepColours(before: string[], after: string[]): void {
  if (before.length !== after.length) return;
  const colours = suggestColours(before);
  const seated = (name: string, seat: number): [string, number] => [name, colours[seat] ?? 0];
  // The old names come last, in case a new one is refused for being another player's.
  rememberColours([...after.map(seated), ...before.map(seated)]);
}
