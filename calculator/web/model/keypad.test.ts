import { equal } from "node:assert/strict";
import { test } from "node:test";
import { afterKey } from "./keypad";

const NAMES: Record<string, string> = { "-": "sign", "<": "erase" };

/** In `shown`, brackets mark the selection, or with nothing between them the caret. */
function press(shown: string, keys: string): string {
  const text = shown.replace(/[[\]]/g, "");
  const names = [...keys].map((key) => NAMES[key] ?? key);
  const before = { text, start: shown.indexOf("["), end: shown.indexOf("]") - 1 };
  return names.reduce((typed, name, at) => afterKey(typed, name, names[at - 1]), before).text;
}

for (const [shown, keys, text] of [
  ["[]", "12", "12"],
  ["[]", "007", "7"],
  ["[]", "-3", "-3"],
  ["[]", "3-", "-3"],
  ["[]", "--3", "3"],
  ["[]", "-05", "-5"],
  ["[]", "-3<5", "5"],
  ["[]", "<", ""],
  ["[23]", "<9", "9"],
  ["[12]", "7", "7"],
  ["[12]", "-", "-12"],
  ["[12]", "-7", "-7"],
  ["[-3]", "-", "3"],
  ["[-3]", "-5", "-5"],
  ["1[]3", "2", "123"],
  ["12[]3", "<", "13"],
  ["−4[]", "-", "4"],
]) {
  test(`on ${shown}, the keys ${keys} give "${text}"`, () => equal(press(shown, keys), text));
}
