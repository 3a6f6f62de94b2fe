import type { Tables } from "@database/tables";

export type Unit = Tables["quoteLines"]["unit"];

export const UNITS: Unit[] = ["piece", "set", "metre", "squareMetre", "runningMetre"];

/** Of a quantity in that unit. */
export function decimalsIn(unit: Unit): number {
  return unit === "piece" || unit === "set" ? 0 : 2;
}
