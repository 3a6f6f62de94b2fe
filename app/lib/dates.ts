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
const dayOfYearFormat = new Intl.DateTimeFormat("tr-TR", { timeZone, day: "numeric", month: "long" });
const agoFormat = new Intl.RelativeTimeFormat("tr-TR");
const timeFormat = new Intl.DateTimeFormat("tr-TR", { timeZone, hour: "2-digit", minute: "2-digit" });

export function formatDate(instant: number): string {
  return dateFormat.format(instant + ISTANBUL_OFFSET);
}

export function formatDateTime(instant: number): string {
  return `${formatDate(instant)} ${formatTime(instant)}`;
}

export function formatTime(instant: number): string {
  return timeFormat.format(instant + ISTANBUL_OFFSET);
}

/** `12 Mart`. */
export function formatDayOfYear(instant: number): string {
  return dayOfYearFormat.format(instant + ISTANBUL_OFFSET);
}

/** `1 Haziran 2027`. */
export function formatLongDate(instant: number): string {
  return `${formatDayOfYear(instant)} ${dayOf(instant).slice(0, 4)}`;
}

/** `2 saat önce`, or the date after 30 days. Null within the first minute. */
export function formatAgo(instant: number, now: number): string | null {
  const passed = now - instant;
  if (passed < MINUTE) return null;
  if (passed < HOUR) return agoFormat.format(-Math.floor(passed / MINUTE), "minute");
  if (passed < DAY) return agoFormat.format(-Math.floor(passed / HOUR), "hour");
  return passed < 30 * DAY ? agoFormat.format(-Math.floor(passed / DAY), "day") : formatDate(instant);
}

/** A day in Istanbul, written as a date field holds it: `2027-06-01`. */
export function dayOf(instant: number): string {
  return new Date(instant + ISTANBUL_OFFSET).toISOString().slice(0, 10);
}

/** Istanbul time as spreadsheets and registries read it: `2027-06-01 09:40:00`. */
export function timestampOf(instant: number): string {
  return new Date(instant + ISTANBUL_OFFSET).toISOString().slice(0, 19).replace("T", " ");
}

export function isDay(text: string): boolean {
  // Date.parse takes 30 February for a day in March.
  return /^\d{4}-\d\d-\d\d$/.test(text) && !Number.isNaN(startOf(text)) && dayOf(startOf(text)) === text;
}

export function startOf(day: string): number {
  return Date.parse(day) - ISTANBUL_OFFSET;
}
