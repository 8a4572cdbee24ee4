import { equal } from "node:assert/strict";
import { test } from "node:test";
import { readNumber } from "./read-number";

for (const [typed, number] of Object.entries({
  "12": 12,
  " +12 ": 12,
  "- 2": -2,
  "−2": -2,
  "2-": -2,
  "-0": 0,
  "007": 7,
})) {
  test(`"${typed}" is ${number}`, () => equal(readNumber(typed), number));
}

for (const typed of ["", "-", "5 + 3", "1+1", "5-3", "1 2", "2.5", "2,5", "1e2", "0x10", "--3"]) {
  test(`"${typed}" is no whole number`, () => equal(readNumber(typed), undefined));
}
