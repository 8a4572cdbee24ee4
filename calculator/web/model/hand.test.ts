import { deepEqual, equal } from "node:assert/strict";
import { test } from "node:test";
import { type GridGame, type Hand, handFromFragment, handToFragment, inGame } from "./hand";
import { FORM, GRID } from "./test-support";

const cards = [-2, -1, ...Array(13).keys()];
const skyjo = { id: "skyjo", form: { ...FORM, grid: { ...GRID, cards } } } as GridGame;
const action = {
  id: "action",
  form: {
    ...FORM,
    grid: { ...GRID, cards: [...cards, "*"] },
    tallies: [{ key: "actions", high: 27, beside_grid: true }],
  },
} as GridGame;
const read = (fragment: string) => handFromFragment(fragment, [skyjo, action]);
const TOP = "#grid=10,0,2,1/10,-1,0,4/";

test("an address opens its grid", () => {
  const hand = { game: "skyjo", cells: [10, 0, 2, 1, 10, -1, 0, 4, 10, 2, -2, 1], tallies: {} };
  for (const last of ["10,2,-2,1", "10%2C2%2C%E2%88%922,%201"]) deepEqual(read(TOP + last), hand);
});

for (const fragment of [
  `${TOP}10,2,-2,1`,
  "#grid=1,2,3,./4,5,6,./7,_,_,.&game=skyjo",
  `${TOP}*,2,-2,1&actions=2&game=action`,
]) {
  test(`${fragment} is written as it was read`, () => {
    const hand = read(fragment) as Hand;
    equal(
      handToFragment(hand, hand.game === "skyjo" ? skyjo : action, hand.game === "skyjo"),
      fragment,
    );
  });
}

test("a star or a card held tells the game", () => {
  for (const last of ["*,2,-2,1", "1,2,-2,1&actions=1"])
    equal((read(TOP + last) as Hand).game, "action");
});

test("an anchor is not a hand", () => equal(read("#count-a-hand"), undefined));

for (const [last, cause, value] of [
  ["10,2,-2", "shape", "10,0,2,1/10,-1,0,4/10,2,-2"],
  ["10,2,-2,", "shape", "10,0,2,1/10,-1,0,4/10,2,-2,"],
  ["10,2,-2,13", "card", "13"],
  ["10,2,-2,1.5", "card", "1.5"],
  ["10,2,-2,%E0", "card", "\ufffd"],
  ["10,2,-2,*&game=skyjo", "card", "*"],
  ["10,2,-2,1&game=yoyo", "setting", "game=yoyo"],
  ["10,2,-2,1&actions=28", "setting", "actions=28"],
  ["10,2,-2,1&action=1", "setting", "action=1"],
]) {
  test(`an address that ends in ${last} is damaged`, () =>
    deepEqual(read(TOP + last), { cause, value }));
}

test("stars and action cards come back with their game, unless a card took their place", () => {
  const starred: Hand = { game: "action", cells: ["*", "*", 3], tallies: { actions: 1 } };
  const plain = inGame(starred, action, skyjo);
  deepEqual(plain, { game: "skyjo", cells: ["", "", 3], tallies: {} });
  deepEqual(inGame({ ...plain, cells: ["", 7, ""] }, skyjo, action, starred), {
    ...starred,
    cells: ["*", 7, ""],
  });
});
