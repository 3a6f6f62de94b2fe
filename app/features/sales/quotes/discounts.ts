import { formatNumber, parseNumber } from "~/lib/numbers";

/** Hundredths of a percent, each taken off what the one before it left: 30+5 is [3000, 500], or 33.5%. */
export type DiscountSteps = number[];

export const MAX_DISCOUNT_STEPS = 4;

/** Null unless every step is a percentage with at most two decimals. */
export function parseSteps(text: string): DiscountSteps | null {
  if (text.trim() === "") return [];
  const steps = text.split("+").map((part) => {
    const parsed = parseNumber(part.replace("%", "").trim(), 2);
    return "value" in parsed && parsed.value <= 100 ? Math.round(parsed.value * 100) : NaN;
  });
  return steps.length > MAX_DISCOUNT_STEPS || steps.some(Number.isNaN)
    ? null
    : steps.filter((step) => step > 0);
}

export function formatSteps(steps: DiscountSteps): string {
  return steps.map((step) => formatNumber(step / 100)).join("+");
}
