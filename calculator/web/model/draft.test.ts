import { deepEqual, equal } from "node:assert/strict";
import { test } from "node:test";
import {
  blankDraft,
  blankEntry,
  closed,
  draftBefore,
  draftOf,
  editOf,
  hasChanges,
  isComplete,
  storedEntry,
  withEntry,
} from "./draft";
import {
  advance,
  flagAndAdvance,
  hasFlag,
  raiseFlag,
  select,
  tapFlag,
  toggleFinisher,
  withTyped,
} from "./draft-keys";
import { reseat } from "./reseat";
import { FORM, players, type, typedIn, typedRound } from "./test-support";

const blank = blankDraft(players("ABC"));
const stored = { entries: [12, -3, null], finisher: 1 };
const withTallies = {
  ...FORM,
  tallies: [
    { key: "stars3", high: 4, beside_grid: false },
    { key: "actions", high: 27, beside_grid: true },
  ],
};

const skyjo = { form: FORM, has_finisher: true };
const yoyo = { form: { ...FORM, number: { low: 0, high: 63 } }, has_finisher: false };

for (const [keys, seat] of [
  ["", 0],
  ["-", 0],
  ["-25", 0],
  ["-24", 1],
  ["144", 1],
  ["145", 0],
] as const) {
  test(`after "${keys}", Next leads to seat ${seat}`, () =>
    equal(advance(type(blank, keys), FORM).seat, seat));
}

test("a round that the table has doubled takes larger numbers", () => {
  const draft = typedRound("200* 7");
  deepEqual(
    [isComplete(draft, FORM), isComplete({ ...draft, counted: true }, FORM)],
    [false, true],
  );
});

test("Next goes round to a player who was skipped", () => {
  equal(advance(type(select(type(blank, "1"), 2), "3"), FORM).seat, 1);
});

test("marking the finisher moves on, unless there may be tallies to add", () => {
  deepEqual(
    [FORM, withTallies].map((form) => flagAndAdvance(type(blank, "4"), { ...skyjo, form }).seat),
    [1, 0],
  );
});

test("a player who sits out cannot be the finisher", () => {
  const out = withEntry(toggleFinisher(blank, 0), { sitsOut: true });
  deepEqual([out.finisher, toggleFinisher(out, 0).finisher], [null, null]);
});

test("a draft becomes the edit that its target asks for", () => {
  deepEqual(editOf({ ...typedRound("22* 7"), counted: true }, FORM), {
    type: "add-round",
    round: { entries: [22, 7], finisher: 0, counted: true },
  });
  deepEqual(editOf(draftOf(stored, 4, 0), FORM), {
    type: "replace-round",
    index: 4,
    round: stored,
  });
  deepEqual(
    draftBefore(stored, 4).entries.map(({ sitsOut }) => sitsOut),
    [false, false, true],
  );
});

test("beside a grid, only the tallies that it does not show are stored", () => {
  const entry = { ...blankEntry(), typed: "9", tallies: { stars3: 1, actions: 2 } };
  deepEqual(storedEntry(entry, withTallies), { points: 9, stars3: 1, actions: 2 });
  deepEqual(storedEntry({ ...entry, cells: [...Array(12).keys()] }, withTallies), {
    grid: [
      [0, 1, 2, 3],
      [4, 5, 6, 7],
      [8, 9, 10, 11],
    ],
    actions: 2,
  });
});

test("a correction has changes only once it differs from its round", () => {
  const opened = draftOf(stored, 0, 0);
  deepEqual(
    [opened, type(opened, "12"), type(opened, "8")].map((draft) =>
      hasChanges(draft, [stored], FORM),
    ),
    [false, false, true],
  );
});

for (const [what, after, typed, finisher] of [
  ["a rename", "XBC", ["1", "2", "3"], 1],
  ["a move", "BAC", ["2", "1", "3"], 0],
  ["an arrival", "ABCD", ["1", "2", "3", ""], 1],
  ["a departure", "AC", ["1", "3"], null],
] as const) {
  test(`what was typed follows the players through ${what}`, () => {
    const draft = reseat(typedRound("1 2* 3"), players("ABC"), players(after));
    deepEqual([typedIn(draft), draft.finisher], [typed, finisher]);
  });
}

test("an unstarted round opens on whoever now sits first", () => {
  equal(reseat(blank, players("ABC"), players("BAC")).seat, 0);
});

for (const sitsOut of [false, true]) {
  test(`the chosen player stays chosen when Python answers (sitting out: ${sitsOut})`, () => {
    const chosen = withEntry(select(blank, 2), { sitsOut });
    deepEqual(typedIn(type(reseat(chosen, players("ABC"), players("ABC")), "7")), ["", "", "7"]);
  });
}

const keyed = (keys: string) => type(blankDraft(players("A")), keys);

for (const keys of ["5+3", "5 + 3", "5 3", "5-3", "2.5", ".5", "2,5", "5x2", "6/2", "1o"]) {
  test(`${keys} on a keyboard stays as typed, and is refused`, () => {
    deepEqual([typedIn(keyed(keys)), isComplete(keyed(keys), FORM)], [[keys], false]);
  });
}

test("a sign before or after the digits is still a sign", () => {
  deepEqual(
    ["+12", "-12", "12-", "- 2", " 5 "].map((keys) => storedEntry(keyed(keys).entries[0], FORM)),
    [12, -12, -12, -2, 5],
  );
});

test("erasing brings back a grid that was typed over, and never drops one", () => {
  const counted = withEntry(blank, { cells: [1, 2, 3, null] });
  deepEqual(
    [type(counted, "7"), type(type(counted, "7"), ""), type(counted, "")].map(
      ({ entries }) => entries[0].cells,
    ),
    [null, [1, 2, 3, null], [1, 2, 3, null]],
  );
});

test("erasing a 0 is a change to a correction", () => {
  const zero = { entries: [0, 5], finisher: 0 };
  equal(hasChanges(type(draftOf(zero, 0, 0), ""), [zero], FORM), true);
});

test("a flag goes to a player who has no points yet, and never back to one who has", () => {
  const second = select(type(blank, "4"), 1);
  deepEqual(
    [
      tapFlag(second, 2, skyjo).seat,
      tapFlag(second, 0, skyjo).seat,
      tapFlag(second, 0, skyjo).finisher,
    ],
    [2, 1, 0],
  );
});

test("in YoYo a flag types its 0 and moves on", () => {
  const flagged = raiseFlag(blank, 1, yoyo);
  deepEqual([typedIn(flagged), flagged.seat, flagged.finisher], [["", "0", ""], 2, null]);
  deepEqual([hasFlag(flagged, 0, yoyo), hasFlag(flagged, 1, yoyo)], [false, true]);
});

test("in YoYo a wrong flag leaves no 0 behind, however it is mended", () => {
  const wrong = raiseFlag(blank, 1, yoyo);
  const mended = [
    tapFlag(wrong, 0, yoyo),
    withTyped(wrong, 0, "0"),
    tapFlag(wrong, 1, yoyo),
    closed(wrong, players("ABC")),
  ];
  deepEqual(
    mended.map((draft) => typedIn(draft).join()),
    ["0,,", "0,,", ",,", ",,"],
  );
});
