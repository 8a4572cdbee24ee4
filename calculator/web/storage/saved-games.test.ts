import { deepEqual, equal } from "node:assert/strict";
import { test } from "node:test";
import { gameOf, typedRound } from "../model/test-support";
import { Device, settle, type Tab } from "./test-support";

async function play(tab: Tab) {
  tab.game.send({ kind: "round", draft: typedRound("1* 2") });
  await settle();
}

async function twoTabs() {
  const device = new Device();
  const [first, second] = [device.openTab(), device.openTab()];
  first.current.start(gameOf("AB"));
  await settle();
  await second.current.openLast();
  return { device, first, second, id: first.game.record.id };
}

test("undoing a deletion, even from a new page, keeps a round played in another tab", async () => {
  const { device, first, second, id } = await twoTabs();
  first.isAsleep = true;
  await play(second);
  await first.games.delete(id);
  const later = device.openTab();
  await later.games.undelete(id);
  deepEqual([(await later.games.games())[0].rounds.length, later.games.deleted()], [1, []]);
});

test("a game deleted in one tab leaves the other, and its list is told", async () => {
  const { device, first, second, id } = await twoTabs();
  const seen = second.games.changes.value;
  await first.games.delete(id);
  await settle();
  deepEqual(
    [second.current.shown.value, await second.games.list(), device.records.size],
    [null, [], 0],
  );
  equal(second.games.changes.value > seen, true);
});

test("the example is listed once, opens as it ships, and remembers the game it displaced", async () => {
  const { first, id } = await twoTabs();
  for (let times = 0; times < 3; times++) {
    await first.current.openExample(gameOf("XY"));
    await settle();
    equal(first.game.record.game.rounds.length, 0);
    await play(first);
  }
  deepEqual([(await first.games.list()).length, first.current.beforeExample], [2, id]);
});

test("a tab whose game was deleted elsewhere knows why, and shows it again on undo", async () => {
  const { first, second, id } = await twoTabs();
  await first.games.delete(id);
  await settle();
  deepEqual(second.current.deleted.value, { id, by: "another tab" });
  await second.games.undelete(id);
  await settle();
  deepEqual([first.game.record.id, second.game.record.id], [id, id]);
});
