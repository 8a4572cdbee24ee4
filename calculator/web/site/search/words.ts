/** Splits text into words, and spells them one way. */

// A rule's number (4.4, A.2), a number, or a run of letters.
const WORD = /\p{L}\.\d+|[-−–]?\d+(?:\.\d+)?|[\p{L}\p{M}]+|×/gu;
const LETTERS: Record<string, string> = { ß: "ss", œ: "oe", æ: "ae", "×": "x", "−": "-", "–": "-" };

export interface Word {
  /** In lower case, with no accent. */
  folded: string;
  start: number;
  end: number;
}

export function wordsOf(text: string): Word[] {
  let previousEnd = -1;
  return Array.from(text.matchAll(WORD), ({ 0: word, index }) => {
    // In 1-2-3, the dashes are not signs.
    const isDash = index === previousEnd && /^[-−–]/.test(word) && /\d/.test(text[index - 1] ?? "");
    const start = isDash ? index + 1 : index;
    previousEnd = index + word.length;
    return { folded: fold(text.slice(start, previousEnd)), start, end: previousEnd };
  });
}

export const foldedWords = (text: string): string[] => wordsOf(text).map(({ folded }) => folded);

function fold(word: string): string {
  const bare = word.toLowerCase().normalize("NFD").replace(/\p{M}/gu, "");
  return bare.replace(/[ßœæ×−–]/g, (letter) => LETTERS[letter] ?? letter);
}
