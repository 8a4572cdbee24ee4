/** A game's date is a moment, or a day with no time, such as 2026-08-07. */

export const isDay = (date: string): boolean => date.length === "2026-08-07".length;

/** A day stands at local noon. `new Date` alone would put it on the day before in America. */
export const momentOf = (date: string): Date => new Date(isDay(date) ? `${date}T12:00` : date);

/** As a date field wants it. Sweden writes 2026-08-07. */
export const asDay = (date: string): string => momentOf(date).toLocaleDateString("sv");

/** As a date and time field wants it: 2026-08-07T20:30. */
export const asDayAndTime = (date: string): string =>
  momentOf(date).toLocaleString("sv").replace(" ", "T").slice(0, 16);
