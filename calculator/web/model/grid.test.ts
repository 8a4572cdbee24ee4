import { deepEqual } from "node:assert/strict";
import { test } from "node:test";
import { blankCells, type Cell, columnsOf, nextUnset, rowsOf, toggleLine, UNSET } from "./grid";
import { GRID } from "./test-support";

/** "." is a card that is gone, and "_" one not yet tapped. */
function cells(text: string): Cell[] {
  const given = text
    .split(" ")
    .map((card) => (card === "." ? null : card === "_" ? UNSET : Number(card)));
  return [...given, ...blankCells(GRID)].slice(0, 12);
}

const [first, second] = columnsOf(GRID);

test("nine cards tapped before their column is marked gone all stay", () => {
  deepEqual(toggleLine(cells("1 2 3 4 5 6 7 8 9"), second, GRID), cells("1 . 2 3 4 . 5 6 7 . 8 9"));
});

test("they stay even if those that fell in the column happen to match", () => {
  deepEqual(toggleLine(cells("0 3 7 2 0 8 5 1 0"), first, GRID), cells(". 0 3 7 . 2 0 8 . 5 1 0"));
});

test("cards stay in their columns when the removed one held none", () => {
  deepEqual(
    toggleLine(cells("_ 5 1 _ _ 5 2 _ _ 5 3"), first, GRID),
    cells(". 5 1 _ . 5 2 _ . 5 3"),
  );
});

test("in a full grid, a column takes its own cards with it", () => {
  deepEqual(
    toggleLine(cells("9 1 2 3 8 4 5 6 7 0 0 1"), first, GRID),
    cells(". 1 2 3 . 4 5 6 . 0 0 1"),
  );
});

test("a row that comes back leaves a gap where a column is still gone", () => {
  deepEqual(
    toggleLine(cells(". . . . . 4 5 6 . 0 0 1"), rowsOf(GRID)[0], GRID),
    cells(". _ _ _ . 4 5 6 . 0 0 1"),
  );
});

test("the next cell to fill goes round the grid, and is -1 once it is full", () => {
  const grids = ["1 . _ 4", "_ 2 3 4 5 6 7 8 9 1 2 3", "1 2 3 4 5 6 7 8 9 1 2 3"];
  deepEqual(
    grids.map((text) => nextUnset(cells(text), 0)),
    [2, 0, -1],
  );
});
