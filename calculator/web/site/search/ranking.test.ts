import assert from "node:assert/strict";
import { test } from "node:test";
import { stemmer as dutch } from "@orama/stemmers/dutch";
import { stemmer as german } from "@orama/stemmers/german";
import type { IndexFile, Stemmer } from "./index-file";
import { createRanking } from "./ranking";
import { foldedWords } from "./words";

function indexOf(titles: string[], synonyms: string[][] = []): IndexFile {
  const blank = { topic: "", questions: [], text: "", weight: 1 };
  const entries = titles.map((title) => ({ ...blank, title, address: title }));
  const language = { synonyms, ignored: [], weak: [], numbers: { nine: "9" }, stemmer: null };
  return { ...language, entries, common: [] };
}

function check(file: IndexFile, stemmer: Stemmer | undefined, firsts: Record<string, string>) {
  const rank = createRanking(file, stemmer);
  const found = Object.keys(firsts).map((query) => [query, rank(query).found[0]?.title]);
  assert.deepEqual(Object.fromEntries(found), firsts);
}

test("signs, dashes, rule numbers and ligatures", () => {
  const words = foldedWords("−2s, 1-2-3 ×2 A.4 4.4–4.6 ex-æquo");
  assert.equal(words.join(" "), "-2 s 1 2 3 x 2 a.4 4.4 4.6 ex aequo");
});

test("German compounds, umlauts and ß", () => {
  const titles = ["Punkte zählen", "Größte Summe", "Leerer Nachziehstapel", "Stapel mischen"];
  const file = indexOf([...titles, "Ende der Runde", "Negativ"], [["negativ", "minus"]]);
  check(file, german, {
    "zaehlen?": "Punkte zählen",
    groesste: "Größte Summe",
    GRÖSSTE: "Größte Summe",
    rundenende: "Ende der Runde",
    "leere?": "Leerer Nachziehstapel",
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

test("a wrong first letter, a spelling by ear and a missing apostrophe", () => {
  const file = indexOf(["la colonne", "a tie", "j’ai fini", "doubled score"]);
  check(file, undefined, { golonne: "la colonne", "kolone ": "la colonne", "tye ": "a tie" });
  check(file, undefined, { foubled: "doubled score", "jai ": "j’ai fini" });
});

test("a number counts as its range, in digits or in words", () => {
  const ranges = [
    ["3", "4", "5"],
    ["9", "10"],
  ];
  const file = indexOf(["we are 4", "we are 10"], ranges);
  check(file, undefined, { "we are 5": "we are 4", "we are nine": "we are 10" });
});

test("two scores, equal scores and a run are told apart, whatever the numbers", () => {
  const file = indexOf(["got 20 18", "got 15 15", "got 1 2 3"]);
  check(file, undefined, {
    "got 31 7": "got 20 18",
    "got 9 9": "got 15 15",
    "got 5 6 7": "got 1 2 3",
  });
});

test("a question of the FAQ replaces its rule only when it is the one asked", () => {
  const file = indexOf(["the last turn", "does the finisher play again", "another rule"]);
  Object.assign(file.entries[1] ?? {}, { twin: "the last turn" });
  const rank = createRanking(file);
  const titles = (query: string) => rank(query).found.map(({ title }) => title);
  assert.deepEqual(titles("does the finisher play again?"), ["does the finisher play again"]);
  assert.deepEqual(titles("last turn after the finisher"), ["the last turn"]);
});

test("a result is well ahead only when no other fits as well", () => {
  const rank = createRanking(indexOf(["tie at the start", "tie at the end", "empty pile"]));
  assert.deepEqual([rank("empty pile").isWellAhead, rank("tie").isWellAhead], [true, false]);
});

test("a query with no known word finds nothing, even if one looks like a known word", () => {
  const rank = createRanking(indexOf(["la carte rejetée", "je passe mon tour", "la colonne"]));
  assert.deepEqual(rank("tarte parte crêpes").found, []);
  assert.equal(rank("colnne").found[0]?.title, "la colonne");
  assert.equal(rank("kolonne zut").found[0]?.title, "la colonne");
});

test("a passage with no sample questions is found by the words of its text", () => {
  const file = indexOf(["may I peek", "a tie", "pets", "empty pile"]);
  for (const entry of file.entries) entry.questions = [`about ${entry.title}`, "on the table"];
  Object.assign(file.entries[2] ?? {}, { questions: [], text: "the cat jumps on the table" });
  check(file, undefined, { "cat on the table": "pets" });
});
