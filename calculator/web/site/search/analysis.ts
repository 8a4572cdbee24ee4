/** Turns text into the terms that the classifier reads: stems, synonyms, pairs of words, numbers. */
import type { Terms } from "./classifier";
import type { Language, Stemmer } from "./index-file";
import { Vocabulary } from "./vocabulary";
import { foldedWords } from "./words";

// How much a term counts, out of 1.
const IGNORED_WORD_WEIGHT = 0.35;
const WEAK_WORD_WEIGHT = 0.8;
const NUMBER_WEIGHT = 0.7;
const CORRECTED_WORD_WEIGHT = 0.7;
const COMPOUND_PART_WEIGHT = 0.6;
const PAIR_WEIGHT = 0.45;
const NUMBER_PATTERN_WEIGHT = 0.7;

const isNumber = (word: string): boolean => /^-?\d+$/.test(word);

export class Analysis {
  private readonly vocabulary: Vocabulary;
  /** Stop words, such as "the". */
  private readonly ignored: Set<string>;
  /** The stems of question words, and of words that nearly every rule has. */
  private readonly weak: Set<string>;
  private readonly numbers: Map<string, string>;
  /**
   * Maps a stem, or a phrase's stems, to a term such as "#12" for each synonym group that has it.
   */
  private readonly synonyms = new Map<string, string[]>();
  private longestPhrase = 1;

  constructor({ ignored, weak, numbers, synonyms }: Language, texts: string[], stemmer: Stemmer) {
    const known = [...texts, ...ignored, ...weak, ...Object.keys(numbers), ...synonyms.flat()];
    this.vocabulary = new Vocabulary(known.join("\n"), stemmer);
    this.ignored = new Set(ignored.flatMap(foldedWords));
    this.weak = new Set(weak.flatMap(foldedWords).map(this.stem));
    this.numbers = new Map(
      Object.entries(numbers).map(([word, n]) => [foldedWords(word).join(), n]),
    );
    for (const [line, phrases] of synonyms.entries()) {
      for (const phrase of phrases.map(foldedWords)) {
        const key = phrase.map(this.inDigits).map(this.stem).join(" ");
        this.synonyms.set(key, [...new Set([...(this.synonyms.get(key) ?? []), `#${line}`])]);
        this.longestPhrase = Math.max(this.longestPhrase, phrase.length);
      }
    }
  }

  /** The terms of a text whose spelling is right. */
  terms(text: string): Terms {
    return this.termsOf(foldedWords(text), new Set());
  }

  /**
   * What someone types, whose last word may be unfinished. `keywords` leaves out the weak words.
   * A query is foreign if it has an unknown word, and none that is known without correcting a typo.
   */
  query(query: string): { terms: Terms; keywords: string[]; isForeign: boolean } {
    const typed = foldedWords(query);
    const isTyping = /\p{L}$/u.test(query);
    const corrected = new Set<string>();
    const words = typed.flatMap((word, at) => {
      const meant = this.vocabulary.correct(word, isTyping && at === typed.length - 1);
      if (this.stem(meant[0] ?? "") !== this.stem(word)) corrected.add(meant.join());
      return meant;
    });
    const stems = words.map(this.inDigits).map(this.stem);
    const keywords = [
      ...words.flatMap((word) => [word, ...this.partsOf(word)]).flatMap(this.keywordsOf),
      ...this.phrasesIn(stems),
    ];
    const knows = (word: string) => this.vocabulary.recognises(word) || isNumber(word);
    const isForeign =
      !words.every(knows) && !typed.some((word) => knows(word) && this.keywordsOf(word).length);
    return { terms: this.termsOf(words, corrected), keywords, isForeign };
  }

  /** A word's stem and synonym groups. A stop word or a weak word has none. */
  readonly keywordsOf = (word: string): string[] => {
    const stem = this.stem(this.inDigits(word));
    if (this.ignored.has(word) || this.weak.has(stem)) return [];
    return isNumber(stem) ? [stem] : [stem, ...(this.synonyms.get(stem) ?? [])];
  };

  private readonly stem = (word: string): string => this.vocabulary.stem(word);
  private readonly inDigits = (word: string): string => this.numbers.get(word) ?? word;

  private termsOf(written: string[], corrected: Set<string>): Terms {
    const terms: Terms = new Map();
    const add = (amount: number, added: string[]) => {
      for (const term of added) terms.set(term, Math.max(amount, terms.get(term) ?? 0));
    };
    const addWord = (word: string, share: number) => {
      const [stem, amount] = [this.stem(word), share * this.importance(word)];
      const synonyms = this.synonyms.get(stem) ?? [];
      add(amount, [stem]);
      add(amount / Math.sqrt(synonyms.length), synonyms);
    };
    const words = written.map(this.inDigits);
    for (const word of words) {
      addWord(word, corrected.has(word) ? CORRECTED_WORD_WEIGHT : 1);
      for (const part of this.partsOf(word)) addWord(part, COMPOUND_PART_WEIGHT);
    }
    const stems = words.map(this.stem);
    add(1, this.phrasesIn(stems));
    add(PAIR_WEIGHT, this.pairsIn(stems));
    add(NUMBER_PATTERN_WEIGHT, numberPattern(words));
    return terms;
  }

  private importance(word: string): number {
    if (this.ignored.has(word)) return IGNORED_WORD_WEIGHT;
    if (isNumber(word)) return NUMBER_WEIGHT;
    return this.weak.has(this.stem(word)) ? WEAK_WORD_WEIGHT : 1;
  }

  private partsOf(compound: string): string[] {
    const parts = this.vocabulary.parts(compound);
    return parts.some((part) => this.ignored.has(part)) ? [] : parts;
  }

  /** The synonyms of the longest phrase that starts at each word. */
  private phrasesIn(stems: string[]): string[] {
    return stems.flatMap((_, at) => {
      for (let length = Math.min(this.longestPhrase, stems.length - at); length > 1; length--) {
        const synonyms = this.synonyms.get(stems.slice(at, at + length).join(" "));
        if (synonyms) return synonyms;
      }
      return [];
    });
  }

  /** Neighbouring words. A synonym stands for its word, so "we are 9" pairs like "we are 10". */
  private pairsIn(stems: string[]): string[] {
    const names = stems.map((stem) => this.synonyms.get(stem)?.[0] ?? stem);
    return names.slice(1).map((name, at) => `${names[at]} ${name}`);
  }
}

/** Terms for how the numbers of a text relate, whichever they are: "20 and 18", "15 and 15", "4 5 6". */
function numberPattern(words: string[]): string[] {
  const numbers = words.filter(isNumber).map(Number);
  if (numbers.length < 2) return [];
  const isRun = numbers.length > 2 && numbers.every((it, at) => it - at === numbers[0]);
  if (isRun) return ["=run"];
  return ["=several", new Set(numbers).size < numbers.length ? "=equal" : "=different"];
}
