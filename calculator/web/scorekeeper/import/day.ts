/** A game's date may be a day with no time, which `new Date` would take as midnight in London. */
import { config } from "../../components/config";
import { dated } from "../../components/words";

const isDay = (date: string) => date.length === "2026-08-07".length;

export const spelledOut = (date: string): string =>
  isDay(date)
    ? new Date(`${date}T12:00`).toLocaleDateString(config.language, { dateStyle: "long" })
    : dated(date);

/** As a date field wants it. The Swedish form is 2026-08-07. */
export const asDay = (date: string): string =>
  isDay(date) ? date : new Date(date).toLocaleDateString("sv");
