/** Abbreviates players' names so that they fit a narrow column and stay distinct. */

let segmenter: Intl.Segmenter | undefined;

/** Splits text into graphemes: an accented letter, a flag or a family emoji is one. */
function lettersOf(text: string): string[] {
  // The segmenter is slow to start, and Latin letters do not need it.
  if (/^[ -\u024f]*$/.test(text)) return [...text];
  segmenter ??= new Intl.Segmenter();
  return Array.from(segmenter.segment(text), ({ segment }) => segment);
}

/** Each name's first letter. Where it is shared, a second one tells the names apart: Mi and Mn. */
export function initialsOf(names: string[]): string[] {
  const spelled = names.map((name) => lettersOf(name.replace(/[\s.'’-]/g, "").toLowerCase()));
  const initials: string[] = [];
  for (const [seat, [first = "", ...rest]] of spelled.entries()) {
    const namesakes = spelled.filter((other, at) => at !== seat && other[0] === first);
    const own = rest.filter((letter) => !namesakes.some((other) => other.includes(letter, 1)));
    const differing = rest.filter((letter, at) => namesakes.every((it) => it[at + 1] !== letter));
    const seconds = namesakes.length ? [...own, ...differing, ...rest] : [""];
    const capital = first.toUpperCase();
    const free = seconds.map((second) => capital + second).find((it) => !initials.includes(it));
    initials.push(free ?? (initials.includes(capital) ? `${capital}${seat + 1}` : capital));
  }
  return initials;
}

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
