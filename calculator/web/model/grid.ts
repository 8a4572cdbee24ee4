/**
 * A player's grid of cards while it is being entered. A line is a row or a column, as a list of
 * cell indexes. It is "gone" if it was removed in play.
 */
import type { GameFile, GridForm } from "../generated/types";

export const UNSET = "";
/** A face-down card. */
export const HIDDEN = "?";
/** A card, UNSET until it is entered, or null if its line is gone. */
export type Cell = number | string | null;

const range = (length: number) => Array.from({ length }, (_, index) => index);

export const blankCells = ({ rows, columns }: GridForm): Cell[] =>
  range(rows * columns).map(() => UNSET);

export const columnsOf = ({ rows, columns }: GridForm): number[][] =>
  range(columns).map((column) => range(rows).map((row) => row * columns + column));

export const rowsOf = ({ rows, columns }: GridForm): number[][] =>
  range(rows).map((row) => range(columns).map((column) => row * columns + column));

/** Whether a row of equal cards is removed. `rows_clear` is a boolean, or a house rule's name. */
export const rowsClear = ({ rows_clear }: GridForm, rules?: GameFile["rules"]): boolean =>
  typeof rows_clear === "string" ? rules?.[rows_clear] === true : rows_clear;

export const isGone = (cells: Cell[], line: number[]): boolean =>
  line.every((cell) => cells[cell] === null);

/** Removes a line or restores it. A restored line leaves out the cells of other removed lines. */
export function toggleLine(cells: Cell[], line: number[], form: GridForm): Cell[] {
  if (!isGone(cells, line)) return withoutLine(cells, line);
  // With every cell gone, every line looks removed, so this one comes back whole.
  const isEmpty = cells.every((card) => card === null);
  const crossing = [...columnsOf(form), ...rowsOf(form)].filter(
    (other) => !isEmpty && other.join() !== line.join() && isGone(cells, other),
  );
  const staysGone = crossing.flat();
  return cells.map((card, cell) =>
    line.includes(cell) && !staysGone.includes(cell) ? UNSET : card,
  );
}

/**
 * People often enter their cards first, and only then mark the removed line. So if some fell in
 * that line, the cards shift into the remaining cells, provided that they all fit.
 */
function withoutLine(cells: Cell[], line: number[]): Cell[] {
  const emptied = cells.map((card, cell) => (line.includes(cell) ? null : card));
  const cards = cells.filter(isCard);
  const fits = cards.length <= emptied.filter((card) => card !== null).length;
  const lineHeldCards = line.some((cell) => isCard(cells[cell] ?? null));
  if (!lineHeldCards || !fits) return emptied;
  return emptied.map((card) => (card === null ? null : (cards.shift() ?? UNSET)));
}

export const isCard = (cell: Cell): boolean => cell !== UNSET && cell !== null;

/** The next cell to fill after this one, going round; -1 when the grid is full. */
export function nextUnset(cells: Cell[], after: number): number {
  const later = cells.indexOf(UNSET, after + 1);
  return later >= 0 ? later : cells.indexOf(UNSET);
}

/** One change to a grid, with what it takes to undo it. */
export interface Step {
  before: Cell[];
  after: Cell[];
  cursor: number;
  /** The line that it removed, if any. */
  line?: number[];
}

/** The step to undo; none once something else has replaced the grid. */
export function lastStep(steps: Step[], cells: Cell[]): Step | undefined {
  const step = steps.at(-1);
  return JSON.stringify(step?.after) === JSON.stringify(cells) ? step : undefined;
}
