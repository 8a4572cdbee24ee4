import { deepEqual } from "node:assert/strict";
import { test } from "node:test";
import { assignColours, withNextColour } from "./colours";

test("a player keeps their colour in any seat, and no two at a table share one", () => {
  deepEqual(assignColours([undefined, 1, 0, 1], [0, 1, 1]), [2, 1, 0, 3]);
});

test("a tap skips the colours that are taken, and swaps at a full table", () => {
  deepEqual(withNextColour([0, 1, 2], 0), [3, 1, 2]);
  deepEqual(withNextColour([7, 0], 0), [1, 0]);
  deepEqual(withNextColour([0, 1, 2, 3, 4, 5, 6, 7], 2), [0, 1, 3, 2, 4, 5, 6, 7]);
});
