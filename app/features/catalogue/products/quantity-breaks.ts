/** From a quantity upwards, a percentage off the list price or a fixed price. */
export type QuantityBreak = { from: number; percent: number } | { from: number; priceKurus: number };

export const MAX_BREAKS = 10;

/** A percentage is rounded down, so that the price gives at least what the table announces. */
export function breakPrice(listKurus: number, quantityBreak: QuantityBreak): number {
  if ("priceKurus" in quantityBreak) return quantityBreak.priceKurus;
  return Math.floor((listKurus * (100_00 - Math.round(quantityBreak.percent * 100))) / 100_00);
}
