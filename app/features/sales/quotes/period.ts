import { startOf } from "~/lib/dates";
import { currentFormats } from "~/lib/language";

/** A year, or one of its months (1 to 12), in Istanbul. */
export interface Period {
  year: number;
  month?: number;
}

/** Reads `2027` and `2027-03`. */
export function parsePeriod(text: string | null): Period | null {
  const [, year, month] = /^(2\d{3})(?:-(0[1-9]|1[0-2]))?$/.exec(text ?? "") ?? [];
  return year ? { year: Number(year), month: month ? Number(month) : undefined } : null;
}

export function periodText({ year, month }: Period): string {
  return month ? `${year}-${String(month).padStart(2, "0")}` : String(year);
}

export function monthName(month: number): string {
  return currentFormats().months[month - 1] ?? "";
}

export function periodLabel({ year, month }: Period): string {
  return month ? `${monthName(month)} ${year}` : String(year);
}

/** Its first instant, and that of the next period. */
export function boundsOf({ year, month }: Period): [from: number, until: number] {
  const start = (first: Period): number => startOf(`${periodText(first)}-01`);
  const next = month && month < 12 ? { year, month: month + 1 } : { year: year + 1, month: 1 };
  return [start({ year, month: month ?? 1 }), start(next)];
}
