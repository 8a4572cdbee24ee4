/**
 * The words that a language's pages use: stems them, splits compounds and corrects typos in a
 * query.
 */
import MiniSearch, { type SearchOptions } from "minisearch";
import type { Stemmer } from "./index-file";
import { foldedWords } from "./words";

const MIN_PART_LENGTH = 4;
const MIN_LENGTH_FOR_TYPO = 4;
const MIN_LENGTH_FOR_FIRST_LETTER_TYPO = 6;
const MIN_LENGTH_FOR_TWO_TYPOS = 7;
/** What German and Dutch put between the parts of a compound. */
const JOINTS = ["", "s", "n", "en"];

/** One spelling for letters that sound alike: "kolonne" and "tye" are "colonne" and "tie". */
const soundOf = (word: string): string =>
  word
    .replace(/ph/g, "f")
    .replace(/qu|k/g, "c")
    .replace(/y/g, "i")
    .replace(/z/g, "s")
    .replace(/sch/g, "s")
    .replace(/(.)h/g, "$1")
    .replace(/(.)\1/g, "$1");

export class Vocabulary {
  private readonly counts = new Map<string, number>();
  private readonly stems = new Map<string, string>();
  private readonly knownStems = new Set<string>();
  private readonly bySound = new Map<string, string>();
  /** "jai" and "doesnt" stand for the words on each side of an apostrophe. */
  private readonly contractions = new Map<string, string[]>();
  private readonly spellings = new MiniSearch<{ id: string }>({
    fields: ["id"],
    tokenize: (word) => [word],
  });

  constructor(
    text: string,
    private readonly stemmer: Stemmer,
  ) {
    for (const word of foldedWords(text)) this.counts.set(word, (this.counts.get(word) ?? 0) + 1);
    for (const word of this.counts.keys()) {
      this.knownStems.add(this.stem(word));
      if (/\d/.test(word)) continue;
      this.spellings.add({ id: word });
      this.bySound.set(soundOf(word), this.bySound.get(soundOf(word)) ?? word);
    }
    for (const words of (text.match(/\p{L}+['’]\p{L}+/gu) ?? []).map(foldedWords)) {
      this.contractions.set(words.join(""), words);
    }
  }

  /** Doubled letters and a final e are dropped too: phones lose them, along with the accents. */
  stem(word: string): string {
    if (word.length < 3 || /\d/.test(word)) return word;
    let stem = this.stems.get(word);
    if (stem === undefined) {
      stem = this.stemmer(word).replace(/(.)\1/g, "$1");
      stem = stem.length > 3 ? stem.replace(/e$/, "") : word.length > 3 ? stem : word;
      this.stems.set(word, stem);
    }
    return stem;
  }

  /** The two known words that a compound is made of, or none. */
  parts(word: string, shortest = MIN_PART_LENGTH): string[] {
    for (let cut = word.length - MIN_PART_LENGTH; cut >= shortest; cut--) {
      const [head, rest] = [word.slice(0, cut), word.slice(cut)];
      if (!this.knows(head)) continue;
      for (const joint of JOINTS) {
        const tail = rest.slice(joint.length);
        const fits = rest.startsWith(joint) && tail.length >= MIN_PART_LENGTH;
        if (fits && this.knows(tail)) return [head, tail];
      }
    }
    return [];
  }

  /** The known words that a typed one stands for. It stays as it is if there are none. */
  correct(word: string, isUnfinished: boolean): string[] {
    if (/\d/.test(word) || this.counts.has(word)) return [word];
    // The pages' umlauts are folded to plain vowels, and may be typed ae, oe and ue.
    const spellings = [word, word.replace(/([aou])e/g, "$1")];
    const guesses = [
      () => this.contractions.get(word) ?? [],
      () => spellings.filter((it) => this.knows(it)).slice(0, 1),
      () => (isUnfinished ? this.likeliest(word, { prefix: true }) : []),
      () => [this.bySound.get(soundOf(word)) ?? []].flat(),
      () => this.withLettersSwapped(word),
      () => this.withTypos(word, 1),
      () => this.withFirstLetterWrong(word),
      () => spellings.flatMap((it) => this.parts(it, MIN_PART_LENGTH - 1)).slice(0, 2),
      () => (word.length >= MIN_LENGTH_FOR_TWO_TYPOS ? this.withTypos(word, 2) : []),
      () => spellings.flatMap((it) => this.knownEnd(it)).slice(0, 1),
    ];
    for (const guess of guesses) {
      const words = guess();
      if (words.length) return words;
    }
    return [word];
  }

  /** Known as it is written, or as it sounds. */
  recognises(word: string): boolean {
    return this.knows(word) || this.bySound.has(soundOf(word));
  }

  private knows(word: string): boolean {
    return this.knownStems.has(this.stem(word));
  }

  private withLettersSwapped(word: string): string[] {
    if (word.length < MIN_LENGTH_FOR_TYPO) return [];
    const swaps = Array.from(
      word.slice(1),
      (letter, at) => word.slice(0, at) + letter + word[at] + word.slice(at + 2),
    );
    return swaps.filter((it) => this.counts.has(it)).slice(0, 1);
  }

  private withTypos(word: string, fuzzy: number): string[] {
    return word.length < MIN_LENGTH_FOR_TYPO ? [] : this.likeliest(word, { fuzzy });
  }

  /** A short word with another first letter is more often another word, or a name. */
  private withFirstLetterWrong(word: string): string[] {
    return word.length < MIN_LENGTH_FOR_FIRST_LETTER_TYPO
      ? []
      : this.likeliest(word, { fuzzy: 1 }, "");
  }

  /** The most used of the words that match, and begin with `start`. */
  private likeliest(word: string, options: SearchOptions, start = word.charAt(0)): string[] {
    return this.spellings
      .search(word, options)
      .map(({ id }): string => id)
      .filter((it) => it.startsWith(start))
      .sort((a, b) => (this.counts.get(b) ?? 0) - (this.counts.get(a) ?? 0))
      .slice(0, 1);
  }

  /** The longest known word that starts or ends a compound whose other part is unknown. */
  private knownEnd(word: string): string[] {
    for (let length = word.length - 3; length > MIN_PART_LENGTH; length--) {
      const end = [word.slice(-length), word.slice(0, length)].find((it) => this.counts.has(it));
      if (end) return [end];
    }
    return [];
  }
}
