/** The one reader of typed numbers, for every field and widget. */

const SIGN_FIRST = /^(?<sign>[-+]?)\s*(?<digits>\d+)$/;
const SIGN_LAST = /^(?<digits>\d+)\s*(?<sign>-)$/;

/** "12", "+12", "- 2" and "2-" are whole numbers. A sum or a decimal gives undefined. */
export function readNumber(typed: string): number | undefined {
  const text = typed.trim().replace(/[−–]/g, "-");
  const found = (SIGN_FIRST.exec(text) ?? SIGN_LAST.exec(text))?.groups;
  if (!found) return undefined;
  const size = Number(found.digits);
  return found.sign === "-" && size > 0 ? -size : size;
}

/** Nothing yet, or only a sign. */
export const lacksDigits = (typed: string): boolean => /^\s*[-+−–]?\s*$/.test(typed);
