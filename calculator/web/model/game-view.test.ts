import { deepEqual } from "node:assert/strict";
import { test } from "node:test";
import { accept, refuse } from "./changes";
import { viewOf } from "./game-view";
import { newRecord, queued } from "./record";
import { gameOf, reportOf, typedRound } from "./test-support";

const oneRound = { ...gameOf("AB"), rounds: [{ entries: [1, 2] }] };

const waiting = (kinds: string) => ({
  ...newRecord(oneRound, null, "en"),
  past: [JSON.stringify(gameOf("AB"))],
  queue: kinds
    .split(" ")
    .map((kind) =>
      queued(
        kind === "round" ? { kind, draft: typedRound("1* 2") } : { kind: kind as "undo" | "redo" },
      ),
    ),
});

for (const [kinds, expected] of Object.entries({
  "round undo": [1, 0, true, true],
  "round undo redo": [2, 1, true, false],
  "round undo undo": [0, 0, false, true],
  "round undo undo redo redo": [2, 1, true, false],
  "undo round": [1, 1, true, false],
})) {
  test(`before Python is up: ${kinds}`, () => {
    const { roundIndex, pending, canUndo, canRedo } = viewOf(waiting(kinds), "en");
    deepEqual([roundIndex, pending.length, canUndo, canRedo], expected);
  });
}

test("the undo of a round that Python refuses does not reach an earlier round", () => {
  const record = waiting("round undo");
  const refused = refuse(record.queue[0], "", { code: "x", message: "", where: {} })(record);
  const game = JSON.parse(refused.past.at(-1));
  const undone = accept(record.queue[1], "", { game, report: reportOf(game) }, "en")(refused);
  deepEqual([undone.game.rounds, undone.past, undone.queue], [oneRound.rounds, record.past, []]);
});

test("a report stored in another language keeps its numbers and drops its sentences", () => {
  const report = { ...reportOf(oneRound), rounds: [], outcome: ["A commence."] };
  const shown = viewOf(newRecord(oneRound, report, "fr"), "en").report;
  deepEqual([shown.totals, shown.outcome], [[0, 0], []]);
});
