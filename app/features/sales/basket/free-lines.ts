import { MAX_LINE_NOTE_LENGTH } from "~/features/sales/quotes/quote";
import { decimalsIn, type Unit } from "~/features/sales/quotes/units";
import { parseNumber } from "~/lib/numbers";
import { t } from "~/locales/translate";
import { quantityProblem } from "./basket";

/** What a line's name may be in the seller's editor. */
export const MAX_FREE_NAME_LENGTH = 160;

/** With up to two decimals, which `freeQuantityProblem` allows in a measured unit. */
export function parseAmount(text: string): number | null {
  const parsed = parseNumber(text.trim(), 2);
  return "value" in parsed ? parsed.value : null;
}

export function freeQuantityProblem(quantity: number | null, unit: Unit): string | null {
  if (quantity === null || quantity !== Number(quantity.toFixed(decimalsIn(unit))))
    return t(decimalsIn(unit) > 0 ? "areas:free.notMeasure" : "site:basket.rules.notWhole");
  return quantity > 0 ? quantityProblem(Math.ceil(quantity), 1) : t("areas:free.notPositive");
}

export function freeNameProblem(name: string): string | null {
  if (!name) return t("areas:free.noName");
  return name.length > MAX_FREE_NAME_LENGTH ? t("areas:free.longName", { max: MAX_FREE_NAME_LENGTH }) : null;
}

export function noteProblem(note: string): string | null {
  return note.length > MAX_LINE_NOTE_LENGTH
    ? t("site:basket.rules.longNote", { max: MAX_LINE_NOTE_LENGTH })
    : null;
}
