// Ranks the entries of one language's index. Accents, apostrophes and word endings do not count.

const FIELD_WEIGHTS = { title: 4, keywords: 3.5, text: 1 };
const PREFIX_WEIGHT = 0.4;
const SHORTEST_STEM = 2;
const SHORTEST_PREFIX = 2;
// A rule's number (4.4, A.2), a number with its sign, or a run of letters.
export const WORD = /(?<![\p{L}\d])(?:\d+|\p{L})\.\d+|[-−–]?\d+|[\p{L}\p{M}]+/gu;

const fold = (word) =>
  word
    .toLowerCase()
    .normalize("NFD")
    .replace(/\p{M}/gu, "")
    .replace(/[−–]/, "-")
    .replace("œ", "oe")
    .replace("æ", "ae");

const wordsOf = (text) => (text.match(WORD) ?? []).map(fold);

export function createRanking({ endings, ignored, entries }) {
  const longestFirst = endings.map(fold).sort((a, b) => b.length - a.length);
  const stopWords = new Set(ignored.map(fold));

  function stem(word) {
    const fits = (ending) => word.endsWith(ending) && word.length - ending.length >= SHORTEST_STEM;
    return word.slice(0, word.length - (longestFirst.find(fits)?.length ?? 0));
  }

  const analyse = (text) =>
    wordsOf(text)
      .filter((word) => !stopWords.has(word))
      .map((word) => ({ word, stem: stem(word) }));

  const indexed = entries.map((entry) =>
    Object.entries(FIELD_WEIGHTS).map(([name, weight]) => ({
      weight,
      words: analyse(entry[name]),
    })),
  );

  function likeness(term, { word, stem }) {
    if (stem === term.stem) return 1;
    return term.unfinished && word.startsWith(term.word) ? PREFIX_WEIGHT : 0;
  }

  /** A word counts for more in a short field, and a little more when it is repeated. */
  function strength(term, fields) {
    let sum = 0;
    for (const { weight, words } of fields) {
      const hits = words.reduce((count, word) => count + likeness(term, word), 0);
      if (hits) sum += (weight * hits) / (hits + 0.6 + Math.min(words.length, 40) / 30);
    }
    return sum;
  }

  /** The matching entries, best first, and a test of whether a word of theirs was asked for. */
  return function rank(query) {
    const terms = analyse(query);
    const last = terms.at(-1);
    if (last) last.unfinished = last.word.length >= SHORTEST_PREFIX && /\p{L}$/u.test(query);

    const results = entries.map((entry) => ({ entry, score: 0, matched: 0 }));
    for (const term of terms) {
      const strengths = indexed.map((fields) => strength(term, fields));
      const rarity = Math.log(1 + entries.length / (1 + strengths.filter(Boolean).length));
      for (const [place, result] of results.entries()) {
        result.score += rarity * strengths[place];
        if (strengths[place]) result.matched += 1;
      }
    }
    const merit = ({ entry, score, matched }) => entry.weight * score * matched;
    return {
      found: results
        .filter(({ matched }) => matched)
        .sort((a, b) => merit(b) - merit(a))
        .map(({ entry }) => entry),
      wasAskedFor: (text) => analyse(text).some((word) => terms.some((t) => likeness(t, word))),
    };
  };
}
