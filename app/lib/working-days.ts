import { DAY } from "./dates";

/** Turkey's public holidays that last a whole day, as `month-day`. */
const HOLIDAYS = ["01-01", "04-23", "05-01", "05-19", "07-15", "08-30", "10-29"];
/** Ramazan and Kurban Bayramı in the lunar calendar. Turkey's own reckoning differs from it by a day in some years. */
const FEASTS = ["10/1", "10/2", "10/3", "12/10", "12/11", "12/12", "12/13"];

let lunar: Intl.DateTimeFormat | undefined;

/** Days are written as `2027-06-01`. */
export function addWorkingDays(day: string, count: number): string {
  if (count === 0) return day;
  const next = new Date(Date.parse(day) + DAY);
  return addWorkingDays(next.toISOString().slice(0, 10), isWorkingDay(next) ? count - 1 : count);
}

function isWorkingDay(date: Date): boolean {
  lunar ??= new Intl.DateTimeFormat("en-US-u-ca-islamic-umalqura", {
    timeZone: "UTC",
    month: "numeric",
    day: "numeric",
  });
  return (
    date.getUTCDay() % 6 !== 0 &&
    !HOLIDAYS.includes(date.toISOString().slice(5, 10)) &&
    !FEASTS.includes(lunar.format(date))
  );
}
