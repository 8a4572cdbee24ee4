import { deepEqual, equal } from "node:assert/strict";
import { test } from "node:test";
import { isDoubleTap } from "./double-tap";

const next = { x: 100, y: 100, time: 0, control: "next", repeats: false };
const one = { ...next, control: "1", repeats: true };

test("a second tap is ignored only if it is both soon and near", () => {
  const seconds = [{ time: 130 }, { time: 200, x: 110 }, { time: 500 }, { time: 130, x: 150 }];
  deepEqual(
    seconds.map((second) => isDoubleTap(next, { ...next, ...second }, "next")),
    [true, true, false, false],
  );
});

test("a digit takes both taps", () => equal(isDoubleTap(one, one, "1"), false));

test("two different keys are never a double tap", () => {
  deepEqual([isDoubleTap(one, next, "1"), isDoubleTap(next, one, "next")], [false, false]);
});

test("a digit that has just come under the finger does not take the second tap", () => {
  equal(isDoubleTap(next, one, "1"), true);
});

test("a control that changes a game ignores a slow second tap, if it has just come there", () => {
  const rematch = { ...next, control: "rematch", commits: true };
  deepEqual(
    [
      isDoubleTap(next, { ...rematch, time: 900 }, "rematch"),
      isDoubleTap(next, { ...rematch, time: 1500 }, "rematch"),
      isDoubleTap(rematch, { ...rematch, time: 900 }, "rematch"),
    ],
    [true, false, false],
  );
});
