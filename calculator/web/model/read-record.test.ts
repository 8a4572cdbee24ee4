import { deepEqual, equal } from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { readRecord } from "./read-record";
import { RECORD_FORMAT } from "./record";
import { SUPPORTED } from "./test-support";

const format1 = () => JSON.parse(readFileSync("tests/fixtures/format-1/record.json", "utf8"));

test("a record of format 1 opens whole", () => {
  deepEqual(readRecord(format1(), SUPPORTED), format1());
});

test("an older record goes through each migration in turn", () => {
  const { queue, past, ...rest } = format1();
  const older = { ...rest, format: RECORD_FORMAT - 2, tasks: queue };
  const migrations = {
    [RECORD_FORMAT - 2]: ({ tasks, ...record }) => ({ ...record, queue: tasks }),
    [RECORD_FORMAT - 1]: (record) => ({ ...record, past: record.queue.length ? past : [] }),
  };
  deepEqual(readRecord(older, SUPPORTED, migrations), format1());
  equal(readRecord({ ...older, tasks: undefined }, SUPPORTED, migrations), undefined);
});

for (const [what, spoil] of Object.entries({
  text: () => "{cut",
  null: () => null,
  "a newer record": (record) => ({ ...record, format: RECORD_FORMAT + 1 }),
  "a newer game": (record) => ({
    ...record,
    game: { ...record.game, format: SUPPORTED.gameFormat + 1 },
  }),
  "an unknown game": (record) => ({ ...record, game: { ...record.game, game: "golf" } }),
  "a record with no draft": (record) => ({ ...record, draft: null }),
  "a draft that lacks a player": (record) => ({
    ...record,
    draft: { ...record.draft, entries: [] },
  }),
  "a queued round with no draft": (record) => ({ ...record, queue: [{ id: "a", kind: "round" }] }),
  "a report that lacks a total": (record) => ({
    ...record,
    report: { ...record.report, totals: [] },
  }),
})) {
  test(`${what} is unreadable`, () => equal(readRecord(spoil(format1()), SUPPORTED), undefined));
}
