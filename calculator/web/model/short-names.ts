/** Abbreviates players' names so that they fit a narrow column and stay distinct. */

/** Splits text into graphemes: an accented letter, a flag or a family emoji is one. */
export const lettersOf = (text: string): string[] =>
  Array.from(new Intl.Segmenter().segment(text), ({ segment }) => segment);

/** Each name as one or two lines of `maxLength` letters at most. No two come out alike. */
export function shortNames(names: string[], maxLength: number): string[][] {
  const split = names.map((name) => {
    const [, first = name, rest = ""] =
      (lettersOf(name).length > maxLength && /^(.+?)[ -](.+)$/su.exec(name)) || [];
    return { first, rest };
  });
  const firsts = split.map(({ first }) => first);
  const short = split.map(({ first, rest }) => {
    const rests = split.filter((other) => other.first === first).map((other) => other.rest);
    return [shorten(first, firsts, maxLength), shorten(rest, rests, maxLength)].filter(Boolean);
  });
  const isAlike = (lines: string[]) =>
    short.filter((other) => `${other}` === `${lines}`).length > 1;
  return short.map((lines, seat) => (isAlike(lines) ? [lines[0] ?? "", `${seat + 1}`] : lines));
}

/** The first of "Alex.", "A…dra" and "…xan…" that tells the word from the others in `all`. */
function shorten(word: string, all: string[], maxLength: number): string {
  if (lettersOf(word).length <= maxLength) return word;
  const part = (text: string, from: number, to?: number) =>
    lettersOf(text).slice(from, to).join("");
  const start = (text: string) => `${part(text, 0, maxLength - 1).trimEnd()}.`;
  const abbreviations = [
    start,
    (text: string) => `${part(text, 0, 1)}…${part(text, 2 - maxLength)}`,
    ...lettersOf(word).map((_, at) => (text: string) => `…${part(text, at, at + maxLength - 2)}…`),
  ];
  const others = all.filter((other) => other !== word);
  return (
    abbreviations.find((abbreviate) =>
      others.every((other) => abbreviate(other) !== abbreviate(word)),
    ) ?? start
  )(word);
}
