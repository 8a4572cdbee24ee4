import { deepEqual, equal } from "node:assert/strict";
import { test } from "node:test";
import { configure } from "../components/config";

let copies = 0;

/** A new copy of the client, with stand-ins for the worker, the page and the clock. */
async function newClient(context, { page = '<meta name="revision" content="same">' } = {}) {
  const workers = [];
  class FakeWorker {
    asked = [];
    constructor() {
      workers.push(this);
    }
    postMessage(message) {
      if (message.type === "ask") this.asked.push(JSON.parse(message.request).with.game);
    }
    terminate() {}
    say(data) {
      this.onmessage?.({ data });
    }
    answer(result) {
      this.say({ type: "answer", reply: JSON.stringify({ result }) });
    }
  }
  Object.assign(globalThis, {
    Worker: FakeWorker,
    location: new URL("https://example.org/calculator/"),
    document: { querySelector: () => ({ content: "same" }) },
    dispatchEvent: () => true,
    fetch: async () => new Response(page),
  });
  globalThis.navigator ??= {};
  configure({ language: "en", words: {} });
  const client = await import(`./client.ts?copy=${++copies}`);
  context.mock.timers.enable({ apis: ["setTimeout"] });
  client.configurePython({ language: "en", root: "../", worker: "worker.js" });
  const ask = (game, signal) => client.ask("score", { game }, signal);
  return { ...client, ask, workers, wait: (ms) => context.mock.timers.tick(ms) };
}

test("calls wait for the start, go one at a time, and are dropped if aborted", async (context) => {
  const { ask, workers } = await newClient(context);
  const stale = new AbortController();
  const [first, , third] = [ask("a"), ask("b", stale.signal), ask("c")];
  stale.abort();
  const [worker] = workers;
  deepEqual(worker.asked, []);
  worker.answer("started");
  deepEqual(worker.asked, ["a"]);
  worker.answer(1);
  worker.answer(3);
  deepEqual([worker.asked, await first, await third], [["a", "c"], { result: 1 }, { result: 3 }]);
});

test("a call that kills three workers is refused, and the next one is served", async (context) => {
  const { ask, workers } = await newClient(context);
  const [fatal, harmless] = [ask("a"), ask("b")];
  for (let attempt = 0; attempt < 3; attempt++) {
    workers[attempt].answer("started");
    workers[attempt].say({ type: "failed", failure: "crashed" });
  }
  workers[3].answer("started");
  workers[3].answer(2);
  deepEqual(
    workers.map(({ asked }) => asked),
    [["a"], ["a"], ["a"], ["b"]],
  );
  deepEqual([(await fatal).error.code, await harmless], ["internal", { result: 2 }]);
});

test("a silent worker is replaced after five seconds, and a busy one is not", async (context) => {
  const { ask, workers, wait } = await newClient(context);
  ask("a");
  workers[0].answer("started");
  for (let times = 0; times < 3; times++) {
    wait(4000);
    workers[0].say({ type: "busy" });
  }
  equal(workers.length, 1);
  wait(5100);
  equal(workers.length, 2);
});

test("a download that stalls fails, and its call is kept for the retry", async (context) => {
  const { ask, python, startPython, workers, wait } = await newClient(context);
  const answer = ask("a");
  wait(29_000);
  workers[0].say({ type: "progress", fraction: 0.5 });
  wait(29_000);
  equal(python.value.state, "loading");
  wait(1000);
  deepEqual(python.value, { state: "failed", failure: "stalled" });
  startPython();
  workers[1].answer("started");
  workers[1].answer(1);
  deepEqual(await answer, { result: 1 });
});

test("a snapshot that hangs gives way to an ordinary start", async (context) => {
  const { ask, python, workers, wait } = await newClient(context);
  ask("a");
  workers[0].say({ type: "restoring" });
  wait(15_000);
  deepEqual([workers.length, python.value.state], [2, "loading"]);
});

for (const [page, message] of [
  ['<meta name="revision" content="same">', "python.download"],
  ["Log in to the Wi-Fi", "python.download"],
  ['<meta name="revision" content="next">', "python.outdated"],
]) {
  test(`a missing archive, where the page is now ${page}, says ${message}`, async (context) => {
    const { ask, workers } = await newClient(context, { page });
    const answer = ask("a");
    workers[0].answer("started");
    workers[0].say({ type: "failed", failure: "download" });
    deepEqual([(await answer).error.message, workers.length], [message, 1]);
  });
}
