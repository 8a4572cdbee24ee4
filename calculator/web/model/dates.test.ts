import assert from "node:assert/strict";
import { test } from "node:test";
import { asDay, asDayAndTime, isDayFirstIn } from "./dates";

for (const zone of ["America/Los_Angeles", "Europe/Paris", "Pacific/Auckland"]) {
  test(`a day with no time stays that day in ${zone}`, () => {
    process.env.TZ = zone;
    assert.equal(asDay("2026-08-07"), "2026-08-07");
    assert.equal(asDayAndTime("2026-08-07"), "2026-08-07T12:00");
  });
}

test("a moment is shown in local time", () => {
  process.env.TZ = "Europe/Paris";
  assert.equal(asDayAndTime("2026-08-07T23:30:00Z"), "2026-08-08T01:30");
});

test("the region says whether the day comes first, and English alone does not", () => {
  assert.deepEqual(["en-GB", "en-US", "fr-FR", "en"].map(isDayFirstIn), [true, false, true, null]);
  assert.deepEqual(["C", "en-US@posix"].map(isDayFirstIn), [null, false]);
});
