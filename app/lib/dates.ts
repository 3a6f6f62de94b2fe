export const MINUTE = 60_000;
export const HOUR = 60 * MINUTE;
export const DAY = 24 * HOUR;

// The zone is fixed so that the server and every browser print the same day.
const timeZone = "Europe/Istanbul";
const dateFormat = new Intl.DateTimeFormat("tr-TR", {
  timeZone,
  day: "numeric",
  month: "short",
  year: "numeric",
});
const timeFormat = new Intl.DateTimeFormat("tr-TR", { timeZone, hour: "2-digit", minute: "2-digit" });

export function formatDate(instant: number): string {
  return dateFormat.format(instant);
}

export function formatDateTime(instant: number): string {
  return `${formatDate(instant)} ${timeFormat.format(instant)}`;
}
