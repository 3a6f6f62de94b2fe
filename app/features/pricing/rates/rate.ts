import { formatNumber } from "~/lib/numbers";
import { t } from "~/locales/translate";

/** In whole lira; 0 rounds to the kuruş. */
export const RATE_ROUNDINGS = [0, 1, 5, 10, 50, 100] as const;

/** The bank's rate is never applied unasked when it is further than this from the list rate. */
export const JUMP_PERCENT = 10;
export const MAX_DRIFT_PERCENT = 8;

export function roundingText(stepKurus: number): string {
  return stepKurus < 100 ? t("admin:rates.toKurus") : t("admin:prices.roundTo", { units: stepKurus / 100 });
}

/** In percent, to one decimal. Negative for a fall. */
export function percentBetween(from: number, to: number): number {
  return Math.round(((to - from) * 1000) / from) / 10;
}

/** As in "%4,8 artış". */
export function movementText(from: number, to: number): string {
  const percent = formatNumber(Math.abs(percentBetween(from, to)));
  return t(to < from ? "admin:rates.fall" : "admin:rates.rise", { percent });
}
