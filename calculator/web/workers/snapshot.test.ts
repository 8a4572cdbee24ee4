import { deepEqual, equal } from "node:assert/strict";
import { test } from "node:test";
import { Snapshots } from "./snapshot";

const MEMORY = Uint8Array.of(1, 2, 3, 4);

/** A browser whose cache holds one response. */
function device({ quota = 1000, isFull = false } = {}) {
  const cache = {
    stored: undefined,
    async put(_key, response) {
      if (isFull) throw new DOMException("full", "QuotaExceededError");
      cache.stored = response;
    },
  };
  const navigator = { userAgent: "one", storage: { estimate: async () => ({ quota, usage: 0 }) } };
  Object.defineProperty(globalThis, "navigator", { value: navigator, configurable: true });
  globalThis.location = { href: "https://example.org/python.js" };
  globalThis.caches = { open: async () => cache, match: async () => cache.stored?.clone() };
  return { cache, navigator };
}

function snapshots({ build = "a", refusesSnapshot = false } = {}) {
  const runtime = { wasm: { sha256: "w" }, stdlib: { sha256: "s" }, package: { sha256: build } };
  return new Snapshots({ root: "https://example.org/", runtime, refusesSnapshot });
}

test("a snapshot serves only the build and the browser that made it", async () => {
  const { navigator } = device();
  await snapshots().save(() => MEMORY);
  deepEqual(await snapshots().load(), MEMORY);
  equal(await snapshots({ build: "b" }).load(), undefined);
  navigator.userAgent = "two";
  equal(await snapshots().load(), undefined);
});

test("a stale snapshot is replaced", async () => {
  device();
  await snapshots().save(() => Uint8Array.of(9));
  const next = snapshots({ build: "b" });
  await next.load();
  await next.save(() => MEMORY);
  deepEqual(await snapshots({ build: "b" }).load(), MEMORY);
});

test("one that is cut short is ignored, and made again", async () => {
  const { cache } = device();
  await snapshots().save(() => MEMORY);
  cache.stored = new Response(MEMORY.slice(1), { headers: cache.stored.headers });
  const next = snapshots();
  equal(await next.load(), undefined);
  await next.save(() => MEMORY);
  deepEqual(await snapshots().load(), MEMORY);
});

for (const [room, options, isStored] of [
  ["over ten times its size", { quota: 41 }, true],
  ["just ten times its size", { quota: 40 }, false],
  ["a cache that turns out to be full", { isFull: true }, false],
]) {
  test(`with ${room}, it is ${isStored ? "stored" : "not stored, and nothing fails"}`, async () => {
    device(options);
    await snapshots().save(() => MEMORY);
    deepEqual(await snapshots().load(), isStored ? MEMORY : undefined);
  });
}

test("after a failed start, the same build makes no other", async () => {
  device();
  await snapshots({ refusesSnapshot: true }).load();
  const later = snapshots();
  await later.load();
  await later.save(() => MEMORY);
  equal(await snapshots().load(), undefined);
});
