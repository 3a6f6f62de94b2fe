import type { Period } from "~/features/pricing/prices/price";
import { DAY, dayOf, formatDayOfYear, formatLongDate, HOUR, MINUTE, startOf } from "~/lib/dates";
import { t } from "~/locales/translate";

/** From 00:00 on the first day to the end of the last. */
export function periodOf(firstDay: string, lastDay: string): Period {
  return { startsAt: startOf(firstDay), endsAt: startOf(lastDay) + DAY };
}

export function daysOf({ startsAt, endsAt }: Period): { first: string; last: string } {
  return { first: dayOf(startsAt), last: dayOf(endsAt - 1) };
}

/** `1 – 15 Haziran 2027`. Not `formatRange`, whose spacing differs between the server and browsers. */
export function formatPeriod(period: Period): string {
  const { first, last } = daysOf(period);
  const end = formatLongDate(period.endsAt - 1);
  const agreeUpTo = (length: number): boolean => first.slice(0, length) === last.slice(0, length);
  if (first === last) return end;
  if (agreeUpTo(7)) return `${Number(first.slice(8))} – ${end}`;
  return `${agreeUpTo(4) ? formatDayOfYear(period.startsAt) : formatLongDate(period.startsAt)} – ${end}`;
}

/** The days after today, which are the countdown's whole days. It changes at midnight, as cached pages do. */
export function daysLeft({ endsAt }: Period, now: number): number {
  return Math.max(0, Math.ceil((endsAt - now) / DAY) - 1);
}

export function daysLeftText(period: Period, now: number): string {
  const days = daysLeft(period, now);
  return days === 0 ? t("site:campaigns.lastChance") : t("site:campaigns.daysLeft", { days });
}

export const TIME_UNITS = ["days", "hours", "minutes", "seconds"] as const;

export function timeLeft({ endsAt }: Period, now: number): Record<(typeof TIME_UNITS)[number], number> {
  const left = Math.max(0, endsAt - now);
  return {
    days: Math.floor(left / DAY),
    hours: Math.floor((left % DAY) / HOUR),
    minutes: Math.floor((left % HOUR) / MINUTE),
    seconds: Math.floor((left % MINUTE) / 1000),
  };
}
