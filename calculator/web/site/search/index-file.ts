/** A language's search.json, as scripts/pages/search_index.py writes it. */

/** One searchable passage: a section of a page, or a question of the FAQ. */
export interface Entry {
  address: string;
  /** The title of its page, or of its part of the FAQ. */
  topic: string;
  title: string;
  /** Sample questions that it answers, from questions.yml. */
  questions: string[];
  text: string;
  /** Its page's `search_weight`: under 1 for a page that is seldom the answer. */
  weight: number;
  /** The label of an answer that is not official. */
  status?: string;
  /** The name of its game, if that is not plain Skyjo. */
  game?: string;
  /** For a question of the FAQ, the address of the rule that gives the same answer. */
  twin?: string;
  /** For a house rule, the address of the rule that it changes. */
  official_rule?: string;
}

export interface Language {
  /** The URL of a module that exports `stemmer`, relative to this index. */
  stemmer: string | null;
  /** Stop words, such as "the", which count for little. */
  ignored: string[];
  /** Question words, and words that nearly every rule has, which count for less than others. */
  weak: string[];
  /** The digits of each number that is written as a word. */
  numbers: Record<string, string>;
  synonyms: string[][];
}

export interface IndexFile extends Language {
  entries: Entry[];
  /** The addresses of the disputes that the home page lists. */
  common: string[];
}

export type Stemmer = (word: string) => string;
