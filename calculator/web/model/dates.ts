/** A game's date is a moment, or a day with no time, such as 2026-08-07. */

/** A game's date is either an ISO timestamp or a day with no time, such as 2026-08-07. */
export const isDay = (date: string): boolean => date.length === "2026-08-07".length;

/**
 * Parses a date. A day becomes local noon: as UTC midnight, it would be the day before in America.
 */
export const momentOf = (date: string): Date => new Date(isDay(date) ? `${date}T12:00` : date);

/** Formats for <input type="date">. The Swedish locale writes 2026-08-07. */
export const asDay = (date: string): string => momentOf(date).toLocaleDateString("sv");

/** Formats for <input type="datetime-local">: 2026-08-07T20:30. */
export const asDayAndTime = (date: string): string =>
  momentOf(date).toLocaleString("sv").replace(" ", "T").slice(0, 16);

/** Whether the browser's region writes the day before the month. "en" alone has no region. */
export function isDayFirstIn(locale: string): boolean | null {
  // Intl throws on what a system may call its language, such as "C" or "en-US@posix".
  const [withRegion] = locale.match(/^[a-z]{2,3}(-[a-z]{4})?-([a-z]{2}|\d{3})\b/i) ?? [];
  if (!withRegion) return null;
  const parts = new Intl.DateTimeFormat(withRegion).formatToParts().map(({ type }) => type);
  return parts.indexOf("day") < parts.indexOf("month");
}
