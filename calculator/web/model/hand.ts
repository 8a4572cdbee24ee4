/**
 * Writes one player's grid (a hand) to a URL fragment, `#grid=10,0,2,1/.,-1,0,4/…`, and reads it.
 */
import type { GameDescription, GridForm } from "../generated/types";
import { blankCells, type Cell, rowsOf, UNSET } from "./grid";

export interface Hand {
  game: string;
  cells: Cell[];
  /** What counts beside the grid, such as the Action cards still held. */
  tallies: Record<string, number>;
}

export type GridGame = GameDescription & { form: { grid: GridForm } };

export const hasGrid = (game: GameDescription): game is GridGame => !!game.form.grid;

/** The same hand in another game. What only that game has comes back from its `earlier` hand. */
export function inGame(hand: Hand, from: GridGame, to: GridGame, earlier?: Hand): Hand {
  const has = ({ form }: GridGame, card: Cell) => card === null || form.grid.cards.includes(card);
  const cells = hand.cells.map((card, cell) => {
    const before = earlier?.cells[cell] ?? UNSET;
    if (card === UNSET) return has(from, before) ? UNSET : before;
    return has(to, card) ? card : UNSET;
  });
  return { game: to.id, cells, tallies: earlier?.tallies ?? {} };
}

/** Why a fragment cannot be read, and the part of it that is at fault. */
export interface LinkError {
  cause: "shape" | "card" | "setting";
  value: string;
}

/** How the fragment writes a removed card, and one that is not entered yet. */
const GONE = ".";
const NOT_GIVEN = "_";

export function handToFragment(
  { cells, tallies }: Hand,
  game: GridGame,
  isDefault: boolean,
): string {
  const written = cells.map((card) => (card === null ? GONE : card === UNSET ? NOT_GIVEN : card));
  const rows = rowsOf(game.form.grid).map((row) => row.map((cell) => written[cell]));
  const counts = Object.entries(tallies).filter(([, count]) => count);
  // Chat apps cut a final ".", "_" or "*" off a link, so the game's name then comes after it.
  const isNamed = !isDefault || typeof cells.at(-1) !== "number";
  const parts = [["grid", rows.join("/")], ...counts, ...(isNamed ? [["game", game.id]] : [])];
  return `#${parts.map((part) => part.join("=")).join("&")}`;
}

/** `games` has the default first. Undefined for a fragment that is not about a hand. */
export function handFromFragment(
  fragment: string,
  games: GridGame[],
): Hand | LinkError | undefined {
  if (!fragment.includes("=")) return undefined;
  const {
    grid = "",
    game: named,
    ...counts
  } = Object.fromEntries(new URLSearchParams(fragment.slice(1)));
  const rows = grid
    .replaceAll("−", "-")
    .split("/")
    .map((row) => row.split(",").map((card) => card.trim()));
  const unknownIn = ({ form }: GridGame) =>
    rows.flat().find((card) => ![GONE, NOT_GIVEN, ...form.grid.cards.map(String)].includes(card));
  // With no game named, take the first that has all these cards and tallies.
  const fits = (game: GridGame) =>
    unknownIn(game) === undefined && Object.keys(counts).every((key) => tallyOf(game, key));
  const game =
    named === undefined ? (games.find(fits) ?? games[0]) : games.find(({ id }) => id === named);
  if (!game) return { cause: "setting", value: `game=${named}` };

  const tallies: Hand["tallies"] = {};
  for (const [key, count] of Object.entries(counts)) {
    const isCount = /^\d+$/.test(count) && Number(count) <= (tallyOf(game, key)?.high ?? -1);
    if (!isCount) return { cause: "setting", value: `${key}=${count}` };
    tallies[key] = Number(count);
  }
  const form = game.form.grid;
  if (!grid && named) return { game: game.id, cells: blankCells(form), tallies };
  const isShaped =
    rows.length === form.rows &&
    rows.every((row) => row.length === form.columns && row.every(Boolean));
  if (!isShaped) return { cause: "shape", value: grid };
  const unknown = unknownIn(game);
  if (unknown !== undefined) return { cause: "card", value: unknown };
  const cells = rows
    .flat()
    .map((text) =>
      text === GONE ? null : (form.cards.find((card) => String(card) === text) ?? UNSET),
    );
  return { game: game.id, cells, tallies };
}

const tallyOf = ({ form }: GridGame, key: string) =>
  form.tallies.find((tally) => tally.key === key && tally.beside_grid);
