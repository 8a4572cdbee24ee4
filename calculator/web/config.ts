/** What the build wrote into the page: its words, and all that Python said ahead of time. */
import type { GameDescription, GameFile } from "./generated/types";
import type { Runtime } from "./python/protocol";

interface Config {
  language: string;
  languages: Array<{ code: string; name: string; href: string }>;
  /** From this page to the site's root. */
  root: string;
  words: Record<string, string>;
  games: [GameDescription, ...GameDescription[]];
  /** From the language's root to each rule. */
  rules: Record<string, string>;
  example: GameFile;
  format: number;
  maxFileBytes: number;
  worker: string;
  runtime: Runtime;
}

export const config: Config = JSON.parse(document.getElementById("config")?.textContent ?? "");

export const siteRoot = new URL(config.root, location.href).href;

export const pageAddress = (path: string): string => `../${path}`;

export const ruleAddress = (rule: string): string => pageAddress(config.rules[rule] ?? "");

export const describe = (game: string): GameDescription =>
  config.games.find(({ id }) => id === game) ?? config.games[0];
