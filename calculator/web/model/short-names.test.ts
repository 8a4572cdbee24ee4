import { deepEqual, equal } from "node:assert/strict";
import { test } from "node:test";
import fc from "fast-check";
import { initialsOf, shortNames } from "./short-names";

test("names are shortened by what tells them apart", () => {
  const short = {
    "Marie-Christine": "Marie Chris.",
    "Marie-Charlotte": "Marie Charl.",
    "Jean-Christophe": "Jean C…ophe",
    "Jean-Christian": "Jean C…tian",
    "Alexandre Martin": "Alexa. Martin",
    "Alexandre Marchand": "Alexa. March.",
    "Christophe B.": "Chris. B.",
    Zoé: "Zoé",
  };
  deepEqual(
    shortNames(Object.keys(short), 6).map((lines) => lines.join(" ")),
    Object.values(short),
  );
});

test("no two come out alike", () => {
  const name = fc.string({ unit: fc.constantFrom(..."ab -"), minLength: 1, maxLength: 20 });
  const property = fc.property(fc.uniqueArray(name, { maxLength: 8 }), (names) => {
    equal(new Set(initialsOf(names)).size, names.length);
    equal(new Set(shortNames(names, 6).map(String)).size, names.length);
  });
  fc.assert(property, { seed: 2015, numRuns: 300 });
});

test("an emoji or a flag is never cut in the middle", () => {
  deepEqual(shortNames(["👩‍👩‍👧🇫🇷👍🏽abc"], 4), [["👩‍👩‍👧🇫🇷👍🏽."]]);
});

test("a shared initial gets a second letter, one that tells the names apart", () => {
  const names = ["Mamie", "Léo", "Maman", "Alexandre", "Alexandra", "zoé"];
  deepEqual(initialsOf(names), ["Mi", "L", "Mn", "Ae", "Aa", "Z"]);
});
