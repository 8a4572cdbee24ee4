/** Small games and drafts for the unit tests. */
import type { EntryForm, GameFile, GridForm, ReportJson } from "../generated/types";
import { blankDraft, type Draft } from "./draft";
import { select, toggleFinisher, withTyped } from "./draft-keys";

export const GRID: GridForm = { rows: 3, columns: 4, cards: [], rows_clear: false };
export const FORM: EntryForm = {
  number: { low: -24, high: 144 },
  counted: { low: -48, high: 288 },
  grid: GRID,
  tallies: [],
};
export const SUPPORTED = { gameFormat: 2, games: ["skyjo"] };

export const players = (names: string) => [...names].map((name) => ({ name }));

export const gameOf = (names: string): GameFile => ({
  format: 1,
  game: "skyjo",
  players: players(names),
  rounds: [],
});

export const reportOf = (game: GameFile) =>
  ({ totals: game.players.map(() => 0), winners: [], over: false }) as unknown as ReportJson;

export const type = (draft: Draft, text: string): Draft => withTyped(draft, draft.seat, text);

/** A round such as "18 6* 23", where the star marks the finisher. */
export function typedRound(line: string): Draft {
  const cells = line.split(" ");
  return cells.reduce(
    (draft, cell, seat) => {
      const typed = type(select(draft, seat), cell.replace("*", ""));
      return cell.endsWith("*") ? toggleFinisher(typed, seat) : typed;
    },
    blankDraft(players("ABCDEFGH".slice(0, cells.length))),
  );
}

export const typedIn = (draft: Draft): string[] => draft.entries.map(({ typed }) => typed);
