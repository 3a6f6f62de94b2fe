import type { Period } from "~/features/pricing/price";
import { DAY, dayOf, formatDayOfYear, formatLongDate, HOUR, MINUTE, startOf } from "~/lib/dates";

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

/** Rounded up: the last day counts as one until it is over. */
export function daysLeft({ endsAt }: Period, now: number): number {
  return Math.max(0, Math.ceil((endsAt - now) / DAY));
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
