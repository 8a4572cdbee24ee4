/** What the build tells the components: the words, the games and where the rules are. */
import type { GameDescription } from "../generated/types";
import { COLOUR_COUNT } from "../model/colours";

export interface Config {
  language: string;
  /** The relative URL from this page to its language's home page. */
  home: string;
  /** The translated text, by key. */
  words: Record<string, string>;
  games: [GameDescription, ...GameDescription[]];
  /** By rule id: the rule's number, and its address relative to the home page. */
  rules: Record<string, { number: string; address: string }>;
  /** Each player's colour, as a number. Without it, colours go by seat. */
  coloursOf?: (names: string[]) => number[];
}

export let config: Config;

/** Each entry point calls this before it draws anything. */
export function configure(given: Config): void {
  config = given;
}

export const coloursOf = (names: string[]): number[] =>
  config.coloursOf?.(names) ?? names.map((_, seat) => seat % COLOUR_COUNT);

export const pageAddress = (path: string): string => config.home + path;

export const ruleAddress = (rule: string): string => pageAddress(config.rules[rule]?.address ?? "");

export const gameInfo = (game: string): GameDescription =>
  config.games.find(({ id }) => id === game) ?? config.games[0];
