import { assignColours } from "../model/colours";
import { slot } from "./web-storage";

const MOST_PLAYERS = 100;
const stored = slot<Array<[string, number]>>(
  "skyjo:colours",
  (value) => Array.isArray(value) && value.every((pair) => Number.isInteger(pair?.[1])),
);
let known: Map<string, number> | undefined;

export function coloursOf(names: string[]): number[] {
  known ??= new Map(stored.read());
  const { size } = known;
  const keys = names.map((name) => name.toLowerCase());
  const colours = assignColours(keys, known);
  for (const [seat, key] of keys.entries()) if (!known.has(key)) known.set(key, colours[seat] ?? 0);
  if (known.size > size) stored.write([...known].slice(-MOST_PLAYERS));
  return colours;
}
