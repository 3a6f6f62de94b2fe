import { currentFormats } from "./language";

export const MINUTE = 60_000;
export const HOUR = 60 * MINUTE;
export const DAY = 24 * HOUR;

/** Europe/Istanbul has been three hours ahead of UTC all year round since 2016. */
const ISTANBUL_OFFSET = 3 * HOUR;

/** `12 Mar 2027`. */
export function formatDate(instant: number): string {
  const { day, month, year } = calendarOf(instant);
  return `${day} ${month.slice(0, 3)} ${year}`;
}

export function formatDateTime(instant: number): string {
  return `${formatDate(instant)} ${formatTime(instant)}`;
}

export function formatTime(instant: number): string {
  return timestampOf(instant).slice(11, 16);
}

/** `12 Mart`. */
export function formatDayOfYear(instant: number): string {
  const { day, month } = calendarOf(instant);
  return `${day} ${month}`;
}

/** `1 Haziran 2027`. */
export function formatLongDate(instant: number): string {
  return `${formatDayOfYear(instant)} ${calendarOf(instant).year}`;
}

/** `2 saat önce`, or the date after 30 days. Null within the first minute. */
export function formatAgo(instant: number, now: number): string | null {
  const passed = now - instant;
  if (passed < MINUTE) return null;
  if (passed < HOUR) return `${Math.floor(passed / MINUTE)} dakika önce`;
  if (passed < DAY) return `${Math.floor(passed / HOUR)} saat önce`;
  return passed < 30 * DAY ? `${Math.floor(passed / DAY)} gün önce` : formatDate(instant);
}

/** The Istanbul date in the format of `<input type="date">`: `2027-06-01`. */
export function dayOf(instant: number): string {
  return new Date(instant + ISTANBUL_OFFSET).toISOString().slice(0, 10);
}

/** Istanbul time as spreadsheets and registries read it: `2027-06-01 09:40:00`. */
export function timestampOf(instant: number): string {
  return new Date(instant + ISTANBUL_OFFSET).toISOString().slice(0, 19).replace("T", " ");
}

export function isDay(text: string): boolean {
  // Date.parse accepts 30 February and rolls it over into March.
  return /^\d{4}-\d\d-\d\d$/.test(text) && !Number.isNaN(startOf(text)) && dayOf(startOf(text)) === text;
}

export function startOf(day: string): number {
  return Date.parse(day) - ISTANBUL_OFFSET;
}

function calendarOf(instant: number): { day: number; month: string; year: number } {
  const date = new Date(instant + ISTANBUL_OFFSET);
  return {
    day: date.getUTCDate(),
    month: currentFormats().months[date.getUTCMonth()] ?? "",
    year: date.getUTCFullYear(),
  };
}
