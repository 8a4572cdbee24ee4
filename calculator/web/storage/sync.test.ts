import { deepEqual, equal } from "node:assert/strict";
import { test } from "node:test";
import fc from "fast-check";
import type { GameRecord } from "../model/record";
import { gameOf, type, typedIn, typedRound } from "../model/test-support";
import { Device, settle, type Tab } from "./test-support";

const play = (tab: Tab, points: number) =>
  tab.game.send({ kind: "round", draft: typedRound(`${points}* 0`) });
const played = ({ game }: GameRecord) => game.rounds.map(({ entries }) => entries[0] as number);

async function withGame(device = new Device()): Promise<[Device, Tab]> {
  const tab = device.openTab();
  tab.current.start(gameOf("AB"));
  await settle();
  return [device, tab];
}

async function anotherTab(device: Device): Promise<Tab> {
  const tab = device.openTab();
  await tab.current.openLast();
  await settle();
  return tab;
}

test("whatever the order of events in two tabs, each confirmed round is stored once", async () => {
  const action = fc.record({
    tab: fc.nat(1),
    does: fc.constantFrom("play", "type", "sleep", "wake", "reload", "fill", "free"),
    events: fc.nat(6),
  });
  const property = fc.asyncProperty(
    fc.scheduler(),
    fc.array(action, { maxLength: 16, size: "max" }),
    async (scheduler, actions) => {
      let isScheduled = false;
      const [device, first] = await withGame(
        new Device(async (label) => isScheduled && scheduler.schedule(Promise.resolve(label))),
      );
      const tabs = [first, await anotherTab(device)];
      const confirmed: number[][] = [[], []];
      const deliver = async (most: number) => {
        await settle();
        for (let count = 0; count < most && scheduler.count(); count++) {
          await scheduler.waitNext(1);
          await settle();
        }
      };
      isScheduled = true;
      for (const [points, { tab: index, does, events }] of actions.entries()) {
        const tab = tabs[index];
        if (does === "play") {
          confirmed[index].push(points);
          play(tab, points);
        } else if (does === "type") tab.game.type(type(tab.game.record.draft, "7"));
        else if (does === "fill" || does === "free") {
          tab.storage = does === "fill" ? "full" : "working";
        } else if (does === "reload") {
          tab.isClosed = true;
          tabs[index] = device.openTab();
          tabs[index].current.openLast();
          while (!tabs[index].game) await deliver(1);
        } else tab.isAsleep = does === "sleep";
        if (does === "wake") tab.wake();
        await deliver(events);
      }
      // A tab that is awake must catch up with no further help.
      for (const tab of tabs.filter(
        (it) => it.isAsleep || it.storage === "full" || it.games.unsaved.length,
      )) {
        tab.isAsleep = false;
        tab.storage = "working";
        tab.wake();
      }
      await deliver(10_000);

      const [stored] = device.records.values() as Iterable<GameRecord>;
      equal(played(stored).length, confirmed.flat().length);
      for (const own of confirmed)
        deepEqual(
          played(stored).filter((points) => own.includes(points)),
          own,
        );
      for (const tab of tabs)
        deepEqual([played(tab.game.record), tab.game.record.queue], [played(stored), []]);
      equal(device.journal.size, 0);
    },
  );
  await fc.assert(property, { seed: 2015, numRuns: 500 });
});

test("a tab that missed a change does not overwrite it", async () => {
  const [device, first] = await withGame();
  const second = await anotherTab(device);
  second.isAsleep = true;
  play(first, 3);
  await settle();
  deepEqual(played(second.game.record), []);
  play(second, 10);
  await settle();
  for (const tab of [first, second]) deepEqual(played(tab.game.record), [3, 10]);
});

test("rounds that storage refused are written once by another tab", async () => {
  const [device, first] = await withGame();
  first.storage = "full";
  play(first, 3);
  play(first, 5);
  await settle();
  deepEqual([played(first.game.record), first.games.unsaved.length], [[3, 5], 1]);
  const second = await anotherTab(device);
  play(second, 1);
  await settle();
  for (const tab of [first, second]) deepEqual(played(tab.game.record), [3, 5, 1]);
});

test("a key in another tab leaves alone the rounds that storage refused", async () => {
  const [device, first] = await withGame();
  const second = await anotherTab(device);
  first.storage = second.storage = "full";
  play(first, 3);
  play(first, 3);
  second.game.type(type(second.game.view.draft, "7"));
  await settle();
  first.isClosed = second.isClosed = true;
  deepEqual(played((await anotherTab(device)).game.record), [3, 3]);
});

test("a round confirmed in two tabs at once is stored once, and leaves no draft", async () => {
  const [device, first] = await withGame();
  const tabs = [first, await anotherTab(device)];
  for (const tab of tabs) tab.game.type(typedRound("3* 0"));
  for (const tab of tabs) play(tab, 3);
  await settle();
  for (const { game } of tabs) {
    deepEqual([played(game.record), typedIn(game.view.draft)], [[3], ["", ""]]);
  }
});

test("a newcomer's points survive a reload when their arrival was not stored", async () => {
  const [device, tab] = await withGame();
  tab.storage = "full";
  await tab.game.submit({ kind: "edit", edit: { type: "join", name: "C", start: 0 } });
  tab.game.send({ kind: "round", draft: typedRound("1* 2 3") });
  tab.isClosed = true;
  const { game } = (await anotherTab(device)).game.record;
  deepEqual(game.rounds, [{ entries: [1, 2, 3], finisher: 0 }]);
});

test("a whole record that an earlier release left in the journal is recovered", async () => {
  const [device, tab] = await withGame();
  const { record } = tab.game;
  const queue = [{ kind: "round", draft: typedRound("4* 0"), id: "old", at: record.added }];
  const left = { ...record, queue, revision: record.revision + 1, report: null };
  device.journal.set(`skyjo:unsaved:${record.id}`, JSON.stringify(left));
  deepEqual([played((await anotherTab(device)).game.record), device.journal.size], [[4], 0]);
});

test("a damaged entry of the journal is dropped", async () => {
  const [device, tab] = await withGame();
  const action = { does: "queue", task: { kind: "round", id: "cut" } };
  device.journal.set(`skyjo:action:cut:${tab.game.record.id}`, JSON.stringify({ action }));
  deepEqual([(await anotherTab(device)).game.record.queue, device.journal.size], [[], 0]);
});

for (const [rounds, keys] of [
  [[], "3"],
  [[3], ""],
  [[3], "-5"],
] as const) {
  test(`a tab killed before its write ends loses nothing: rounds [${rounds}], then "${keys}"`, async () => {
    const [device, killed] = await withGame();
    killed.storage = "stalled";
    for (const points of rounds) play(killed, points);
    await settle();
    killed.game.type(type(killed.game.record.draft, keys));
    const { record } = (await anotherTab(device)).game;
    deepEqual([played(record), typedIn(record.draft)], [rounds, [keys, ""]]);
  });
}

test("a round queued behind an arrival asks for the newcomer's points", async () => {
  const [, tab] = await withGame();
  tab.game.send({ kind: "edit", edit: { type: "join", name: "C", start: 0 } });
  play(tab, 5);
  await settle();
  const { refusal, draft } = tab.game.view;
  deepEqual([refusal?.code, typedIn(draft)], ["incomplete", ["5", "0", ""]]);
});

test("the list of games waits for the rounds that are queued", async () => {
  const [, tab] = await withGame();
  tab.python = settle();
  play(tab, 9);
  const [game] = await tab.games.games();
  deepEqual(game.rounds, [{ entries: [9, 0], finisher: 0 }]);
});

test("an unreadable record is listed, and never written over", async () => {
  const [device, tab] = await withGame();
  const { id } = tab.game.record;
  device.records.set(id, "{cut");
  play(tab, 1);
  await settle();
  deepEqual([device.records.get(id), tab.games.unsaved], ["{cut", [id]]);
  deepEqual(
    (await device.openTab().games.list()).map((saved) => ({ ...saved })),
    [{ id, stored: "{cut" }],
  );
});
