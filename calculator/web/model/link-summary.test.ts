import { deepEqual, equal } from "node:assert/strict";
import { test } from "node:test";
import { deflateSync } from "node:zlib";
import { readLinkSummary } from "./link-summary";

const summary = {
  game: "skyjo",
  title: null,
  players: ["Zoé", "<b>"],
  totals: [7, 104],
  ranks: [1, 2],
  winners: [0],
  over: true,
  target: 100,
};
const linkOf = (content: unknown) =>
  `1.${deflateSync(JSON.stringify(content)).toString("base64url")}`;

test("a link's summary is read", async () => {
  deepEqual(await readLinkSummary(linkOf({ summary })), summary);
});

for (const [what, fragment] of Object.entries({
  "a link with no summary": linkOf({ game: "skyjo" }),
  "a newer link": linkOf({ summary }).replace("1.", "2."),
  "a cut link": linkOf({ summary }).slice(0, -9),
  "a total that is no number": linkOf({ summary: { ...summary, totals: ["7", {}] } }),
  "a crowd": linkOf({ summary: { ...summary, players: Array(17).fill("A") } }),
  "a link that inflates to 50 MB": linkOf({ summary, game: " ".repeat(5e7) }),
})) {
  test(`${what} waits for Python`, async () => equal(await readLinkSummary(fragment), undefined));
}
