/** Puts the results in order, so that the first few are different answers, official ones first. */
import type { Entry } from "./index-file";

const FIRST_PLACES = 3;
/** The share of a house rule's score from which the rule that it changes is an answer too. */
const ALSO_ASKED = 0.3;

export interface Scored {
  entry: Entry;
  score: number;
}

const ruleOf = (entry: Entry): string => entry.twin ?? entry.address;
const areTwins = (a: Entry, b: Entry): boolean => a.twin === b.address || b.twin === a.address;

export function arrange(results: Scored[]): Entry[] {
  const sorted = [...results].sort((a, b) => b.score - a.score);
  const ordered = new Set<Entry>();
  for (const { entry, score } of sorted) {
    const official = entry.changes && sorted.find((it) => ruleOf(it.entry) === entry.changes);
    if (official && official.score >= ALSO_ASKED * score) ordered.add(official.entry);
    ordered.add(entry);
  }
  const first: Entry[] = [];
  const later: Entry[] = [];
  for (const entry of ordered) {
    const fits = first.length < FIRST_PLACES && !first.some((it) => areTwins(it, entry));
    (fits ? first : later).push(entry);
  }
  // With too few answers to fill the first places, only twins are left.
  return first.length < FIRST_PLACES ? first : [...first, ...later];
}
