/** The questions to offer when nothing is found: those spelt most like the query, then common ones. */
import type { Entry, IndexFile } from "./index-file";
import { foldedWords } from "./words";

const OFFERED = 4;
const RUN = 4;

/** Every run of a few letters within a word. */
const runsOf = (text: string): string[] =>
  foldedWords(text).flatMap((word) =>
    Array.from(word.slice(RUN - 1), (_, at) => word.slice(at, at + RUN)),
  );

export function nearestQuestions({ entries, common }: IndexFile, query: string): Entry[] {
  const typed = new Set(runsOf(query));
  return entries
    .filter(({ faq }) => faq)
    .map((entry) => {
      const shared = runsOf(entry.title).filter((run) => typed.has(run));
      return { entry, nearness: new Set(shared).size + (common.includes(entry.address) ? 0.5 : 0) };
    })
    .sort((a, b) => b.nearness - a.nearness)
    .slice(0, OFFERED)
    .map(({ entry }) => entry);
}
