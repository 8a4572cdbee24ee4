/** Names cut down to what tells them apart. */

/** As a reader sees them: an accented letter, a flag or a family emoji is one. */
export const lettersOf = (text: string): string[] =>
  Array.from(new Intl.Segmenter().segment(text), ({ segment }) => segment);

/** Each name as one or two lines of `room` letters at most. No two come out alike. */
export function shortNames(names: string[], room: number): string[][] {
  const split = names.map((name) => {
    const [, first = name, rest = ""] =
      (lettersOf(name).length > room && /^(.+?)[ -](.+)$/su.exec(name)) || [];
    return { first, rest };
  });
  const firsts = split.map(({ first }) => first);
  const short = split.map(({ first, rest }) => {
    const rests = split.filter((other) => other.first === first).map((other) => other.rest);
    return [shorten(first, firsts, room), shorten(rest, rests, room)].filter(Boolean);
  });
  const isAlike = (lines: string[]) =>
    short.filter((other) => `${other}` === `${lines}`).length > 1;
  return short.map((lines, seat) => (isAlike(lines) ? [lines[0] ?? "", `${seat + 1}`] : lines));
}

/** Its start if that is enough, else its initial and its end, else the part where it differs. */
function shorten(word: string, all: string[], room: number): string {
  if (lettersOf(word).length <= room) return word;
  const part = (text: string, from: number, to?: number) =>
    lettersOf(text).slice(from, to).join("");
  const start = (text: string) => `${part(text, 0, room - 1).trimEnd()}.`;
  const cuts = [
    start,
    (text: string) => `${part(text, 0, 1)}…${part(text, 2 - room)}`,
    ...lettersOf(word).map((_, at) => (text: string) => `…${part(text, at, at + room - 2)}…`),
  ];
  const rivals = all.filter((other) => other !== word);
  return (cuts.find((cut) => rivals.every((other) => cut(other) !== cut(word))) ?? start)(word);
}
