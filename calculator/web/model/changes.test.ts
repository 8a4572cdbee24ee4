import { deepEqual, equal } from "node:assert/strict";
import { test } from "node:test";
import { accept, activeDraft, discardCorrection, enqueue, refuse, setDraft } from "./changes";
import { draftOf } from "./draft";
import { type GameRecord, newRecord, queued, recover, type Task } from "./record";
import { gameOf, reportOf, type, typedIn, typedRound } from "./test-support";

const fresh = newRecord(gameOf("AB"), null, "en");
const round = queued({ kind: "round", draft: typedRound("1* 2") });
const waiting = enqueue(round)(fresh);
const scored = { game: gameOf("AB"), report: reportOf(gameOf("AB")) };
const refusal = { code: "no-empty-hand", message: "", where: {} };

function apply(record: GameRecord, task: Task, game = record.game): GameRecord {
  const item = queued(task);
  const answer = { game, report: reportOf(game) };
  return accept(item, record.version, answer, "en")(enqueue(item)(record));
}

test("a task is queued once, even after it was applied", () => {
  const applied = accept(round, "", scored, "en")(waiting);
  deepEqual(
    [waiting, applied].map((record) => enqueue(round)(record).queue.length),
    [1, 0],
  );
});

test("an answer about another version of the game is ignored", () => {
  equal(accept(round, "other", scored, "en")(waiting), waiting);
  equal(refuse(round, "other", refusal)(waiting), waiting);
});

test("a correction leaves the half-typed round alone", () => {
  const typing = setDraft(type(fresh.draft, "17"))(fresh);
  const correcting = setDraft(type(draftOf({ entries: [1, 2] }, 0, 1), "-4"))(typing);
  deepEqual(typedIn(activeDraft(correcting)), ["1", "-4"]);
  const confirmed = apply(correcting, { kind: "round", draft: activeDraft(correcting) });
  for (const record of [confirmed, discardCorrection()(correcting)])
    deepEqual(typedIn(activeDraft(record)), ["17", ""]);
});

test("a refused round comes back to the keypad, and keeps its place in the queue", () => {
  const later = queued({ kind: "round", draft: typedRound("3* 4") });
  const refused = refuse(round, "", refusal)(enqueue(later)(waiting));
  deepEqual(typedIn(activeDraft(refused)), ["1", "2"]);
  const mended = queued({ kind: "round", draft: typedRound("0* 2"), mends: round.id });
  deepEqual(enqueue(mended)(refused).queue, [mended, later]);
});

test("a later round that is replayed on a refusal does not take the refused round's place", () => {
  const later = queued({ kind: "round", draft: typedRound("3* 4") });
  const { queue } = enqueue(later)(refuse(round, "", refusal)(waiting));
  deepEqual(
    queue.map(({ id }) => id),
    [round.id, later.id],
  );
});

test("undo and redo move games between the past and the future", () => {
  const stop: Task = { kind: "edit", edit: { type: "stop" } };
  const steps: Task[] = [stop, stop, { kind: "undo" }, { kind: "undo" }, { kind: "redo" }, stop];
  let record = fresh;
  const sizes = steps.map((task) => {
    record = apply(record, task);
    return `${record.past.length}/${record.future.length}`;
  });
  deepEqual(sizes, ["1/0", "2/0", "1/1", "0/2", "1/1", "2/0"]);
});

test("undo goes back 200 changes, or fewer once they weigh a megabyte", () => {
  const depth = (name: string) => {
    let record = newRecord({ ...gameOf("AB"), players: [{ name }, { name: "B" }] }, null, "en");
    for (let step = 0; step < 210; step++)
      record = apply(record, { kind: "edit", edit: { type: "stop" } });
    return record.past.length;
  };
  deepEqual([depth("A"), depth("A".repeat(100_000))], [200, 10]);
});

test("the journal wins only if it is ahead, and the stored history is kept", () => {
  const stored = { ...fresh, revision: 5, past: ["earlier"] };
  equal(recover({ ...waiting, revision: 5 }, stored), stored);
  const recovered = recover({ ...waiting, revision: 6 }, stored);
  deepEqual([recovered.queue, recovered.past], [[round], ["earlier"]]);
});
