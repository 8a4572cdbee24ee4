import { deepEqual } from "node:assert/strict";
import { test } from "node:test";
import { refuse } from "./changes";
import { foresee } from "./foresee";
import { newRecord, queued } from "./record";
import { gameOf, typedRound } from "./test-support";

const titled = (title: string) => ({ ...gameOf("AB"), title });

const waiting = (kinds: string) => ({
  ...newRecord(titled("now"), null, "en"),
  past: [JSON.stringify(titled("before"))],
  queue: kinds
    .split(" ")
    .map((kind) =>
      queued(
        kind === "round" ? { kind, draft: typedRound("1* 2") } : { kind: kind as "undo" | "redo" },
      ),
    ),
});

for (const [kinds, expected] of Object.entries({
  "round undo": ["now", 0, true, true],
  "round undo redo": ["now", 1, true, false],
  "round undo undo": ["before", 0, false, true],
  "round undo undo redo redo": ["now", 1, true, false],
  "undo round": ["before", 1, true, false],
})) {
  test(`before Python is up: ${kinds}`, () => {
    const { game, tasks, canUndo, canRedo } = foresee(waiting(kinds));
    deepEqual([game.title, tasks.length, canUndo, canRedo], expected);
  });
}

test("the undo of a round that Python refuses does not reach an earlier round", () => {
  const record = waiting("round undo");
  deepEqual(refuse(record.queue[0], "", { code: "x", message: "", where: {} })(record).queue, []);
});
