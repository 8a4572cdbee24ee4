/** Turns text into terms: the stem of each word, and one shared term for each list of synonyms. */
import type { Language, Stemmer } from "./index-file";
import { Vocabulary } from "./vocabulary";
import { foldedWords } from "./words";

// How much a word counts, out of 1.
export const WEAK = 0.3;
const WITHIN_PHRASE = 0.35;
const WITHIN_COMPOUND = 0.5;
const CARD_VALUE = 0.6;
const GUESS = 0.8;

/** A word of a text, or a phrase from the synonyms. */
export interface Unit {
  stem?: string;
  meanings: string[];
  importance: number;
}

export class Analysis {
  private readonly vocabulary: Vocabulary;
  private readonly ignored: Set<string>;
  private readonly weak: Set<string>;
  private readonly meanings = new Map<string, string[]>();
  private longestPhrase = 1;

  constructor({ ignored, weak, synonyms }: Language, texts: string[], stemmer: Stemmer) {
    const words = foldedWords([...texts, ...ignored, ...weak, ...synonyms.flat()].join(" "));
    this.vocabulary = new Vocabulary(words, stemmer);
    this.ignored = new Set(ignored.flatMap(foldedWords));
    this.weak = new Set(weak.flatMap(foldedWords).map(this.stem));
    for (const [line, phrases] of synonyms.entries()) {
      for (const phrase of phrases.map(foldedWords)) {
        const key = phrase.map(this.stem).join(" ");
        this.meanings.set(key, [...new Set([...(this.meanings.get(key) ?? []), `#${line}`])]);
        this.longestPhrase = Math.max(this.longestPhrase, phrase.length);
      }
    }
  }

  readonly stem = (word: string): string => this.vocabulary.stem(word);

  /** A page's text is found by its phrases, and also by each word within them. */
  terms(text: string): string[] {
    return this.units(foldedWords(text)).flatMap(termsOf);
  }

  question(query: string): Unit[] {
    const typed = foldedWords(query);
    const isTyping = /\p{L}$/u.test(query);
    const guessed = new Set<string>();
    const words = typed.flatMap((word, at) => {
      const corrected = this.vocabulary.correct(word, isTyping && at === typed.length - 1);
      if (this.stem(corrected[0] ?? "") !== this.stem(word)) guessed.add(corrected.join());
      return corrected;
    });
    const units = this.units(words, guessed);
    return [...new Map(units.map((unit) => [JSON.stringify(unit), unit])).values()];
  }

  /** The longest phrase at each place, then its words, or a word and then its parts. */
  units(words: string[], guessed = new Set<string>()): Unit[] {
    const stems = words.map(this.stem);
    const units: Unit[] = [];
    for (let at = 0; at < words.length; ) {
      let length = Math.min(this.longestPhrase, words.length - at);
      const meanings = () => this.meanings.get(stems.slice(at, at + length).join(" "));
      while (length > 1 && !meanings()) length--;
      const kept = words.slice(at, at + length).filter((word) => !this.ignored.has(word));
      if (length > 1) {
        units.push({ meanings: meanings() ?? [], importance: 1 });
        for (const word of kept) units.push(this.unit(word, WITHIN_PHRASE));
      } else if (kept[0]) {
        units.push(this.unit(kept[0], guessed.has(kept[0]) ? GUESS : 1), ...this.partsOf(kept[0]));
      }
      at += length;
    }
    return units;
  }

  private unit(word: string, share: number): Unit {
    const stem = this.stem(word);
    // A small number is more often the card in someone's hand than the subject of the question.
    const own = this.weak.has(stem) ? WEAK : /^([1-9]|1[0-2])$/.test(word) ? CARD_VALUE : 1;
    return { stem, meanings: this.meanings.get(stem) ?? [], importance: own * share };
  }

  private partsOf(compound: string): Unit[] {
    const parts = this.vocabulary.parts(compound);
    if (parts.some((part) => this.ignored.has(part))) return [];
    return parts.map((part) => this.unit(part, WITHIN_COMPOUND));
  }
}

export const termsOf = ({ stem, meanings }: Unit): string[] =>
  stem ? [stem, ...meanings] : meanings;
