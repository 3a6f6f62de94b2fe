import type { Tables } from "@database/tables";
import { formatNumber } from "~/lib/numbers";
import { t } from "~/locales/translate";

export type Unit = Tables["quoteLines"]["unit"];

export const UNITS: Unit[] = ["piece", "set", "metre", "squareMetre", "runningMetre"];

/** Of a quantity in that unit. */
export function decimalsIn(unit: Unit): number {
  return unit === "piece" || unit === "set" ? 0 : 2;
}

export function quantityText(quantity: number, unit: Unit): string {
  return `${formatNumber(quantity)} ${t(`lineUnits.${unit}`)}`;
}
