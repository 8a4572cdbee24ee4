/** Translates text, and formats numbers, lists and dates in the page's language. */
import type { WordKey } from "../generated/types";
import { isDay, momentOf } from "../model/dates";
import { config } from "./config";

type Placeholders = Record<string, string | number>;

let plurals: { language: string; rules: Intl.PluralRules } | undefined;

/** The translation of `key`, with its {placeholders} filled. `count` selects the plural form. */
export const t = (key: WordKey, values?: Placeholders): string => word(key, values);

/** Like `t`, for a key that is built at run time and so cannot be type-checked. */
export function word(key: string, values: Placeholders = {}): string {
  const { language } = config;
  if (plurals?.language !== language) plurals = { language, rules: new Intl.PluralRules(language) };
  const form = typeof values.count === "number" ? plurals.rules.select(values.count) : "";
  const sentence = config.words[`${key}.${form}`] ?? config.words[key] ?? key;
  return sentence.replace(/\{(\w+)\}/g, (_, name: string) => {
    const value = values[name] ?? "";
    return typeof value === "number" ? signed(value) : value;
  });
}

/** Formats a number with a true minus sign (−), and a missing value as a dash. */
export const signed = (value: number | string | null | undefined): string =>
  String(value ?? "–").replace("-", "−");

export const decimal = (value: number | null, digits = 1): string =>
  signed(
    value?.toLocaleString(config.language, {
      minimumFractionDigits: digits,
      maximumFractionDigits: digits,
    }),
  );

export const formatList = (names: string[]): string =>
  new Intl.ListFormat(config.language).format(names);

export function formatDate(date = ""): string {
  const moment = momentOf(date);
  if (Number.isNaN(moment.getTime())) return "";
  return isDay(date)
    ? moment.toLocaleString(config.language, { dateStyle: "long" })
    : moment.toLocaleString(config.language, { dateStyle: "medium", timeStyle: "short" });
}

export const ordinal = (rank: number): string =>
  config.words[`rank.${rank}`] ?? t("rank", { rank });
