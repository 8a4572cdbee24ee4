import assert from "node:assert/strict";
import { test } from "node:test";
import { stemmer as dutch } from "@orama/stemmers/dutch";
import { stemmer as german } from "@orama/stemmers/german";
import type { IndexFile, Stemmer } from "./index-file";
import { nearestQuestions } from "./nearest";
import { createRanking } from "./ranking";
import { foldedWords } from "./words";

function indexOf(titles: string[], synonyms: string[][] = []): IndexFile {
  const blank = { page: "", keywords: "", text: "", weight: 1, question: true as const };
  const entries = titles.map((title) => ({ ...blank, title, address: title }));
  return { entries, synonyms, ignored: [], weak: [], stemmer: null, common: titles.slice(-1) };
}

function check(file: IndexFile, stemmer: Stemmer | undefined, firsts: Record<string, string>) {
  const rank = createRanking(file, stemmer);
  const found = Object.keys(firsts).map((query) => [query, rank(query).found[0]?.title]);
  assert.deepEqual(Object.fromEntries(found), firsts);
}

test("signs, dashes, rule numbers and ligatures", () => {
  const words = foldedWords("−2s, 1-2-3 ×2 A.4 ex-æquo");
  assert.equal(words.join(" "), "-2 s 1 2 3 x 2 a.4 ex aequo");
});

test("German compounds, umlauts and ß", () => {
  const titles = ["Punkte zählen", "Größte Summe", "Leerer Nachziehstapel", "Stapel mischen"];
  const file = indexOf([...titles, "Ende der Runde", "Negativ"], [["negativ", "minus"]]);
  check(file, german, {
    "zaehlen?": "Punkte zählen",
    groesste: "Größte Summe",
    GRÖSSTE: "Größte Summe",
    rundenende: "Ende der Runde",
    "leerer stapel": "Leerer Nachziehstapel",
    gesamtsumme: "Größte Summe",
    minuskarten: "Negativ",
    "summen?": "Größte Summe",
  });
});

test("Dutch compounds and plurals", () => {
  const file = indexOf(["Drie gelijke kaarten", "De laatste ronde", "Het spel"]);
  check(file, dutch, {
    "kaart?": "Drie gelijke kaarten",
    "laatste speelronde": "De laatste ronde",
  });
});

test("typos, prefixes and phrases in a language with no stemmer", () => {
  const file = indexOf(["blorkan zim", "quaffle"], [["zim", "go out"]]);
  check(file, undefined, { blorkna: "blorkan zim", quafle: "quaffle", qua: "quaffle" });
  check(file, undefined, { "go out": "blorkan zim" });
});

test("the nearest questions share letters with the query, or else are common ones", () => {
  const file = indexOf(["first", "reshuffling", "common"]);
  const titles = nearestQuestions(file, "xxshufxx").map(({ title }) => title);
  assert.deepEqual(titles, ["reshuffling", "common", "first"]);
});
