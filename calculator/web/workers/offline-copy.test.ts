import { deepEqual, equal, rejects } from "node:assert/strict";
import { test } from "node:test";
import { OfflineCopy } from "./offline-copy";

const ROOT = "https://example.org/";

const language = (home, revision, keptWith = []) => ({
  keptWith,
  files: [
    { url: `${home}turn/`, revision },
    { url: `${home}rules.pdf`, revision: "pdf", integrity: "sha256-x" },
  ],
});

const siteAt = (revision) => ({
  shared: [{ url: "app.js", revision: null, integrity: "sha256-x" }],
  languages: {
    "": language("", revision, ["", "en/"]),
    "en/": language("en/", revision, ["", "en/"]),
    "de/": language("de/", revision),
  },
});

/** A cache in memory, and a host whose pages are of the revision `host.revision`. */
function device() {
  const kept = new Map();
  const cache = {
    keys: async () => [...kept.keys()].map((url) => ({ url })),
    match: async (url) => kept.get(url),
    put: async (url, response) => kept.set(url, response),
    delete: async ({ url }) => kept.delete(url),
  };
  const host = { revision: "one", asked: [] };
  globalThis.fetch = async (url) => {
    host.asked.push(url.slice(ROOT.length));
    return new Response(`<meta content="${host.revision}">`);
  };
  const copyOf = (revision) => new OfflineCopy(ROOT, siteAt(revision), async () => cache);
  return { kept, host, copyOf };
}

test("a copy holds the shared files, its language, and its companion's pages", async () => {
  const { host, copyOf } = device();
  await copyOf("one").fill([""]);
  deepEqual(host.asked.toSorted(), ["app.js", "en/turn/", "rules.pdf", "turn/"]);
});

test("two tabs download each file once, and an evicted file alone comes back", async () => {
  const { kept, host, copyOf } = device();
  const copy = copyOf("one");
  await Promise.all([copy.fill(["de/"]), copy.fill(["de/"])]);
  equal(host.asked.length, 3);
  kept.delete(`${ROOT}app.js`);
  await copy.fill(["de/"]);
  deepEqual(host.asked.slice(3), ["app.js"]);
});

test("a page of another version is refused", async () => {
  await rejects(device().copyOf("two").fill(["de/"]), /not of this version/);
});

test("so is a page or a file that the host has lost", async () => {
  for (const lost of ["de/turn/", "app.js"]) {
    const copy = device().copyOf("one");
    const { fetch } = globalThis;
    globalThis.fetch = async (url) =>
      url === ROOT + lost ? new Response("Not found", { status: 404 }) : fetch(url);
    await rejects(copy.fill(["de/"]), { message: `${lost} is not of this version` });
  }
});

test("an update fetches what changed, and the old version stays until it is dropped", async () => {
  const { kept, host, copyOf } = device();
  const [old, next] = [copyOf("one"), copyOf("two")];
  await old.fill(["de/"]);
  Object.assign(host, { revision: "two", asked: [] });
  await next.fill(await next.cachedHomes());
  deepEqual([host.asked, kept.size], [["de/turn/"], 4]);
  await next.dropOtherVersions();
  deepEqual([await old.match(`${ROOT}de/turn/`), await next.missing(["de/"])], [undefined, []]);
});

test("a page is found in a language that is kept", async () => {
  const copy = device().copyOf("one");
  await copy.fill(["de/"]);
  equal(await copy.inCachedLanguage(`${ROOT}en/turn/`), `${ROOT}de/turn/`);
  equal(await copy.inCachedLanguage(`${ROOT}en/nowhere/`), undefined);
});
