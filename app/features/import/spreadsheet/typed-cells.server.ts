import { toKurus } from "~/lib/money";
import { t } from "~/locales/translate";
import { Refusal } from "~/platform/refusal";
import { NUMERIC_KINDS, type CellKind } from "./columns";
import { hasForeignUnit } from "./header.server";
import { isUnknownLabel } from "./meaning/currency";
import type { NumberStyle, TypedCell } from "./xlsx/number-style";

/** Excel keeps 15 digits, and turns the rest into zeros. */
const FIRST_INEXACT = 1e15;
const NOISE = 1e-6;

/** The number for a numeric column, or null where the cell's shown text is the value. */
export function readTypedCell(kind: CellKind, cell: TypedCell, text: string): number | null {
  if (cell.type !== "number") {
    const cause = ({ date: "date", error: "formulaError", uncomputed: "uncomputed" } as const)[cell.type];
    throw new Refusal(t(`sheet:cell.${cause}`, { text }));
  }
  const { value, style } = cell;
  if (kind === "code") assertCodeIsIntact(value, style, text);
  if (!NUMERIC_KINDS.includes(kind)) return null;

  if (value < -NOISE) throw new Refusal(t("admin:numbers.negative"));
  if (style.kind === "percent" && kind !== "percent") throw new Refusal(t("sheet:cell.percent", { text }));
  const labelled = { text: `${Number(value.toFixed(2))} ${style.label}`.replace(".", ",") };
  if (kind === "money") {
    if (isUnknownLabel(style.label)) throw new Refusal(t("sheet:cell.foreignCurrency", labelled));
    return toKurus(Math.abs(value));
  }
  if (kind !== "whole" && style.label && hasForeignUnit(style.label))
    throw new Refusal(t("sheet:cell.foreignUnit", labelled));
  if (kind === "centimetres" || kind === "kilograms") return toHundredths(value);

  const amount = Math.abs(style.kind === "percent" ? value * 100 : value);
  if (Math.abs(amount - Math.round(amount)) > NOISE) throw new Refusal(t("admin:numbers.notWhole", { text }));
  return Math.round(amount);
}

export function toHundredths(value: number): number {
  return toKurus(Math.abs(value)) / 100;
}

/** Whether rounding changes more than a float's noise. */
export function hasMoreDecimals(value: number): boolean {
  return Math.abs(value - toHundredths(value)) > 1e-4;
}

function assertCodeIsIntact(value: number, { kind }: NumberStyle, text: string): void {
  if (kind === "exponent" || value >= FIRST_INEXACT)
    throw new Refusal(t("sheet:cell.exponentCode", { text: value.toExponential(2).toUpperCase() }));
  // A code stored as a number is ambiguous: 101.10 equals 101.1, and 100.200 may be 100200.
  if (!Number.isInteger(value) || kind === "percent" || (kind === "grouped" && value >= 1000))
    throw new Refusal(t("sheet:cell.numberCode", { text }));
}
