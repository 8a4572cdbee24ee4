/** What a key of the on-screen keypad does to the text of a field. */

/** A digit, "sign" or "erase". */
export type KeyName = string;

/** A field's text, and the part of it that is selected. */
export interface Typed {
  text: string;
  start: number;
  end: number;
}

export function afterKey({ text, start, end }: Typed, key: KeyName, previous?: KeyName): Typed {
  const isAllSelected = text !== "" && end - start === text.length;
  if (key === "sign") {
    const unsigned = text.replace(/^[-+−]\s*|[-−]$/, "");
    const flipped = /^[-−]|[-−]$/.test(text) ? unsigned : `-${unsigned}`;
    return { text: flipped, start: isAllSelected ? 0 : flipped.length, end: flipped.length };
  }
  if (key === "erase") {
    const [head, tail] = [
      text.slice(0, start < end ? start : Math.max(start - 1, 0)),
      text.slice(end),
    ];
    // The sign goes with the last digit, or the next number would be negative by surprise.
    return joined(head === "-" && !tail ? "" : head, tail);
  }
  // Over an old number, the sign and then a digit start a new, negative one.
  const head = isAllSelected && previous === "sign" ? "-" : text.slice(0, start);
  return joined(head.replace(/^(-?)0$/, "$1") + key, text.slice(end));
}

const joined = (head: string, tail: string): Typed => ({
  text: head + tail,
  start: head.length,
  end: head.length,
});
