import { MAX_AREAS } from "~/features/sales/quotes/areas";
import { MAX_LINES } from "~/features/sales/quotes/quote";
import { formatNumber } from "~/lib/numbers";
import { t } from "~/locales/translate";
import { Refusal } from "~/platform/refusal";

export const KILOBYTE = 1024;
export const MEGABYTE = 1024 * KILOBYTE;

/** Of a pasted text. Its items are limited to `MAX_LINES`. */
export const MAX_LIST_LENGTH = 100_000;
/** Of an uploaded sheet, which may hold a photo for each line. */
export const MAX_SHEET_BYTES = 10 * MEGABYTE;
/** These two are parsed in one go. Pictures are never unpacked. */
const MAX_CSV_BYTES = 100 * KILOBYTE;
export const MAX_UNPACKED_BYTES = 2 * MEGABYTE;
/** Of all a sheet's cells. */
const MAX_SHEET_LENGTH = 1_000_000;
export const MAX_CANDIDATES = 12;

const LIMITS = {
  length: MAX_LIST_LENGTH,
  lines: MAX_LINES,
  /** With headings, totals and talk. */
  rows: 4 * MAX_LINES,
  item: 500,
  row: 5000,
  areas: MAX_AREAS,
  bytes: MAX_SHEET_BYTES / MEGABYTE,
  csvBytes: MAX_CSV_BYTES / KILOBYTE,
  sheetLength: MAX_SHEET_LENGTH,
};

export function assertWithin(limit: keyof typeof LIMITS, amount: number): void {
  const max = LIMITS[limit];
  if (amount > max) throw new Refusal(t(`sheet:pastedList.limits.${limit}`, { max: formatNumber(max) }));
}
