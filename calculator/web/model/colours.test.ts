import { deepEqual } from "node:assert/strict";
import { test } from "node:test";
import { assignColours } from "./colours";

test("a player keeps their colour in any seat, and no two at a table share one", () => {
  const known = new Map(Object.entries({ emma: 0, lucas: 1, max: 1 }));
  deepEqual(assignColours(["zoé", "lucas", "emma", "max"], known), [2, 1, 0, 3]);
});
