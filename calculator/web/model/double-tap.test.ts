import { deepEqual } from "node:assert/strict";
import { test } from "node:test";
import { isDoubleTap } from "./double-tap";

const first = { x: 100, y: 100, time: 0 };

test("a second tap is ignored only if it is both soon and near", () => {
  const seconds = [{ time: 130 }, { time: 200, x: 110 }, { time: 500 }, { time: 130, x: 150 }];
  deepEqual(
    seconds.map((second) => isDoubleTap(first, { ...first, ...second })),
    [true, true, false, false],
  );
});

test("a digit takes both taps, but not one that falls through from another control", () => {
  const digit = { ...first, repeating: "1" };
  deepEqual([isDoubleTap(digit, digit), isDoubleTap(first, digit)], [false, true]);
});
