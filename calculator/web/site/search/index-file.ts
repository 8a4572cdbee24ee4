/** A language's search.json, as scripts/pages/search_index.py writes it. */

export interface Entry {
  address: string;
  page: string;
  title: string;
  keywords: string;
  text: string;
  weight: number;
  /** The label of an answer that is not official. */
  status?: string;
  /** The name of its game, if that is not plain Skyjo. */
  game?: string;
  /** For a question, the address of the rule that gives the same answer. */
  twin?: string;
  /** For a house rule, the address of the rule that it changes. */
  changes?: string;
  question?: true;
}

export interface Language {
  /** The address of a module that exports `stemmer`, from the index's own. */
  stemmer: string | null;
  ignored: string[];
  weak: string[];
  synonyms: string[][];
}

export interface IndexFile extends Language {
  entries: Entry[];
  /** The questions to offer when none is near. */
  common: string[];
}

export type Stemmer = (word: string) => string;
