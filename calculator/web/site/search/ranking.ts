/** Ranks the entries of one language's index for a question. */
import MiniSearch from "minisearch";
import { Analysis, termsOf, type Unit, WEAK } from "./analysis";
import type { Entry, IndexFile, Stemmer } from "./index-file";
import { arrange, type Scored } from "./order";
import { foldedWords } from "./words";

const BOOST = { title: 2.2, keywords: 2.7, game: 1, text: 1 };
const BM25 = { k: 1, b: 0.45, d: 0.3 };
/** What a word earns by being there at all, out of 1 for the entry that it suits best. */
const PRESENCE = 0.3;
const SYNONYM = 0.9;
/** Keeps a word that few entries have from outweighing the rest of the question. */
const COMMONNESS = 5;
/** How much it costs to leave part of the question out. */
const COVERAGE = 0.7;
/** For a word that is in no title and no keywords. */
const INCIDENTAL = 0.55;
const WHOLE_TITLE = 0.2;
const OTHER_GAME = 0.55;
const NAMED_GAME = 1.15;
const RULE_NUMBER = /^\w+\.\d+ /;

export interface Answer {
  found: Entry[];
  wasAskedFor(word: string): boolean;
}

export function createRanking(
  file: IndexFile,
  stemmer: Stemmer = (word) => word,
): (query: string) => Answer {
  const { entries } = file;
  const texts = entries.flatMap(({ title, keywords, text }) => [title, keywords, text]);
  const analysis = new Analysis(file, texts, stemmer);
  const index = new MiniSearch({
    fields: Object.keys(BOOST),
    // No phrase reaches across a comma or the end of a sentence.
    tokenize: (text) => text.split(/[,.;] /).flatMap((clause) => analysis.terms(clause)),
    searchOptions: { tokenize: (term) => [term], boost: BOOST, bm25: BM25 },
  });
  index.addAll(entries.map((entry, id) => ({ ...entry, id })));

  const titles = entries.map(({ title }) =>
    analysis.units(foldedWords(title.replace(RULE_NUMBER, ""))),
  );

  const games = [...new Set(entries.flatMap(({ game }) => game ?? []))].map((game) => ({
    game,
    stems: analysis.units(foldedWords(game)).map(({ stem }) => stem),
  }));

  /** How well a word or phrase suits each entry, from 0 to 1, and how much it says. */
  function match(unit: Unit) {
    const strengths = new Map<number, number>();
    let isSubject = false;
    for (const term of termsOf(unit)) {
      const results = index.search(term);
      isSubject ||= results.some(({ match }) => match[term]?.some((field) => field !== "text"));
      const worth = term === unit.stem || !unit.stem ? 1 : SYNONYM;
      for (const { id, score } of results) {
        const strength = worth * (PRESENCE + ((1 - PRESENCE) * score) / (results[0]?.score ?? 1));
        strengths.set(id, Math.max(strength, strengths.get(id) ?? 0));
      }
    }
    const rarity = Math.log(1 + entries.length / (COMMONNESS + strengths.size));
    const weight = unit.importance * rarity * (isSubject ? 1 : INCIDENTAL);
    return { strengths, weight: strengths.size ? weight : 0 };
  }

  return (query) => {
    const units = analysis.question(query);
    const matches = units.map(match);
    const whole = sum(matches.map(({ weight }) => weight));
    const asked = new Set(units.flatMap(termsOf));
    const telling = units.filter(({ importance }) => importance > WEAK);
    const namesOf = (stems: Unit["stem"][]) =>
      telling.filter(({ stem }) => stem && stems.includes(stem));
    const named = games.find(({ stems }) => namesOf(stems).length);
    const naming = namesOf(named?.stems ?? []).map(match);

    /** Plain Skyjo is the game asked about, unless another is named. */
    function gameFactor({ game }: Entry, id: number): number {
      if (game) return game === named?.game ? NAMED_GAME : OTHER_GAME;
      return !named || naming.some(({ strengths }) => strengths.has(id)) ? 1 : OTHER_GAME;
    }

    function shareOfTitleAsked(title: Unit[] = []): number {
      const hit = title.filter((unit) => termsOf(unit).some((term) => asked.has(term)));
      return importanceOf(hit) / (importanceOf(title) || 1);
    }

    const scored = entries.flatMap((entry, id): Scored[] => {
      const hits = matches.filter(({ strengths }) => strengths.has(id));
      if (!hits.length) return [];
      const strength = sum(hits.map(({ strengths, weight }) => weight * (strengths.get(id) ?? 0)));
      const coverage = (sum(hits.map(({ weight }) => weight)) / whole) ** COVERAGE;
      const title = 1 + WHOLE_TITLE * shareOfTitleAsked(titles[id]) * coverage;
      return [{ entry, score: entry.weight * gameFactor(entry, id) * strength * coverage * title }];
    });
    const marked = new Set((telling.length ? telling : units).flatMap(termsOf));
    return {
      found: arrange(scored),
      wasAskedFor: (word) => analysis.terms(word).some((term) => marked.has(term)),
    };
  };
}

const sum = (numbers: number[]): number => numbers.reduce((a, b) => a + b, 0);
const importanceOf = (units: Unit[]): number => sum(units.map(({ importance }) => importance));
