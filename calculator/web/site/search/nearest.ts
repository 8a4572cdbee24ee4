/** The questions to offer when nothing is found: those spelt most like the query, then common ones. */
import type { Entry, IndexFile } from "./index-file";
import { foldedWords } from "./words";

const MAX_SUGGESTIONS = 4;
const NGRAM_LENGTH = 4;

/** The letter n-grams of each word, in lower case and without accents. */
const ngramsOf = (text: string): string[] =>
  foldedWords(text).flatMap((word) =>
    Array.from(word.slice(NGRAM_LENGTH - 1), (_, at) => word.slice(at, at + NGRAM_LENGTH)),
  );

export function nearestQuestions({ entries, common }: IndexFile, query: string): Entry[] {
  const typed = new Set(ngramsOf(query));
  return entries
    .filter(({ faq }) => faq)
    .map((entry) => {
      const shared = ngramsOf(entry.title).filter((ngram) => typed.has(ngram));
      return {
        entry,
        similarity: new Set(shared).size + (common.includes(entry.address) ? 0.5 : 0),
      };
    })
    .sort((a, b) => b.similarity - a.similarity)
    .slice(0, MAX_SUGGESTIONS)
    .map(({ entry }) => entry);
}
