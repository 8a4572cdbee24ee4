/** Ranks one language's passages for a query, with a classifier trained on their sample questions. */
import { Analysis } from "./analysis";
import { Classifier, type Example, type Terms } from "./classifier";
import type { Entry, IndexFile, Stemmer } from "./index-file";

const MAX_RESULTS = 5;
/** The weight in training of a paragraph, in a passage that has questions. A question weighs 1. */
const PARAGRAPH_WEIGHT = 0.15;
/** A term names a game if this share of the questions that use it are about that game. */
const NAMES_A_GAME = 0.6;
/** Multiplies the score of a passage on another game than Skyjo, if the query does not name it. */
const GAME_NOT_NAMED = 0.1;
/** Multiplies the score of a passage on plain Skyjo, if the query names another game. */
const OTHER_GAME_NAMED = 0.3;
/** A result with none of the query's keywords must be this many times likelier than chance. */
const LIKELY = 2;
/** The probability from which the first result is taken for the answer. */
const WELL_AHEAD = 0.6;
/**
 * An official rule is listed before its house rule if it has this fraction of that rule's score.
 */
const OFFICIAL_FIRST = 0.12;
/** How like the query a question of the FAQ must be, to be shown in place of its rule. */
const SAME_QUESTION = 0.5;
const RULE_NUMBER = /^(\w+\.\d+) /;

export interface Answer {
  found: Entry[];
  /** The first result is likely enough to be shown as the answer. */
  isWellAhead: boolean;
  matchesQuery(word: string): boolean;
}

/** A section of the rules: one of the classifier's labels. */
interface Passage {
  entry: Entry;
  /** The FAQ questions that only repeat this passage. */
  twins: Entry[];
  examples: Example[];
  terms: Set<string>;
}

interface Scored extends Passage {
  probability: number;
  score: number;
}

export function createRanking(
  file: IndexFile,
  stemmer: Stemmer = (word) => word,
): (query: string) => Answer {
  const texts = file.entries.flatMap(({ title, questions, text }) => [title, ...questions, text]);
  const analysis = new Analysis(file, texts, stemmer);
  const passages = file.entries
    .filter(({ twin }) => !twin)
    .map((entry, label): Passage => {
      const twins = file.entries.filter(({ twin }) => twin === entry.address);
      const examples = [entry, ...twins].flatMap((it) => examplesOf(it, label, analysis));
      const terms = new Set(examples.flatMap((it) => [...it.terms.keys()]));
      return { entry, twins, examples, terms };
    });
  const classifier = new Classifier(
    passages.flatMap(({ examples }) => examples),
    passages.length,
  );

  /**
   * Shows an FAQ question in place of its rule only if it is close to the query. Its "Yes" or "No"
   * would mislead as the answer to a different question.
   */
  function entryToShow({ entry, twins }: Passage, asked: Terms): Entry {
    const similarity = (it: Entry) =>
      Math.max(
        ...questionsFor(it).map((text) => classifier.similarity(asked, analysis.terms(text))),
      );
    const twin = twins.find(
      (it) => similarity(it) > SAME_QUESTION && similarity(it) > similarity(entry),
    );
    return twin ?? entry;
  }

  return (query) => {
    const { terms, keywords, isForeign } = analysis.query(query);
    const probabilities = classifier.classify(terms);
    const games = gamesNamed(keywords, passages);
    const scored = passages
      .map((passage, label): Scored => {
        const probability = probabilities[label] ?? 0;
        return { ...passage, probability, score: probability * prior(passage.entry, games) };
      })
      .filter(
        (it) =>
          it.probability > LIKELY / passages.length || keywords.some((term) => it.terms.has(term)),
      )
      .sort((a, b) => b.score - a.score);
    const best = isForeign ? [] : officialFirst(scored.slice(0, MAX_RESULTS));
    return {
      found: best.map((passage) => entryToShow(passage, terms)),
      isWellAhead: (best[0]?.probability ?? 0) >= WELL_AHEAD,
      matchesQuery: (word) => analysis.keywordsOf(word).some((term) => keywords.includes(term)),
    };
  };
}

/** A rule's number and its title are each a way to ask for it. */
const questionsFor = ({ title, questions }: Entry): string[] => [
  ...title.split(RULE_NUMBER).filter(Boolean),
  ...questions,
];

function examplesOf(entry: Entry, label: number, analysis: Analysis): Example[] {
  const example = (text: string, weight: number) => ({
    terms: analysis.terms(text),
    label,
    weight,
  });
  return [
    ...questionsFor(entry).map((text) => example(text, 1)),
    ...entry.text
      .split("\n")
      .map((text) => example(text, entry.questions.length ? PARAGRAPH_WEIGHT : 1)),
  ];
}

/** The other games that the terms point to, by name or by a word of their own, such as "star". */
function gamesNamed(terms: string[], passages: Passage[]): string[] {
  return terms.flatMap((term) => {
    const uses = passages
      .filter((it) => it.terms.has(term))
      .flatMap(({ entry, examples }) =>
        examples.filter((it) => it.terms.has(term)).map(() => entry.game),
      );
    const share = (game: string) => uses.filter((it) => it === game).length / uses.length;
    return [...new Set(uses)].filter((game) => game && share(game) >= NAMES_A_GAME) as string[];
  });
}

function prior({ game, weight }: Entry, named: string[]): number {
  if (game) return named.includes(game) ? weight : weight * GAME_NOT_NAMED;
  return named.length ? weight * OTHER_GAME_NAMED : weight;
}

function officialFirst(results: Scored[]): Scored[] {
  const ordered = results.flatMap((result) => {
    const official = results.find(({ entry }) => entry.address === result.entry.official_rule);
    return official && official.score >= OFFICIAL_FIRST * result.score
      ? [official, result]
      : result;
  });
  return [...new Set(ordered)];
}
