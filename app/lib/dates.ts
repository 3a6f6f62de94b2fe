export const MINUTE = 60_000;
export const HOUR = 60 * MINUTE;
export const DAY = 24 * HOUR;

/** Europe/Istanbul has been three hours ahead of UTC all year round since 2016. */
const ISTANBUL_OFFSET = 3 * HOUR;

// Formats get an instant that is already shifted, so that the server and every browser print the same day.
const timeZone = "UTC";
const dateFormat = new Intl.DateTimeFormat("tr-TR", {
  timeZone,
  day: "numeric",
  month: "short",
  year: "numeric",
});
const timeFormat = new Intl.DateTimeFormat("tr-TR", { timeZone, hour: "2-digit", minute: "2-digit" });

export function formatDate(instant: number): string {
  return dateFormat.format(instant + ISTANBUL_OFFSET);
}

export function formatDateTime(instant: number): string {
  return `${formatDate(instant)} ${timeFormat.format(instant + ISTANBUL_OFFSET)}`;
}

/** A day in Istanbul, written as a date field holds it: `2027-06-01`. */
export function dayOf(instant: number): string {
  return new Date(instant + ISTANBUL_OFFSET).toISOString().slice(0, 10);
}

export function isDay(text: string): boolean {
  // Date.parse takes 30 February for a day in March.
  return /^\d{4}-\d\d-\d\d$/.test(text) && !Number.isNaN(startOf(text)) && dayOf(startOf(text)) === text;
}

export function startOf(day: string): number {
  return Date.parse(day) - ISTANBUL_OFFSET;
}
