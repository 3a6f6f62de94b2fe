import { formatLira } from "~/lib/money";
import { t } from "~/locales/translate";
import { findLargeChange, type GuardedPrices } from "~/features/catalogue/products/price-guard";

export const CONFIRMATION_FIELD = "allow_large_changes";

/**
 * What the product form asks before it saves a large change. It names every old and new price, and the form
 * confirms by sending it back, so a confirmation never counts for other prices.
 */
export function priceQuestion(before: GuardedPrices | undefined, after: GuardedPrices): string | null {
  const change = findLargeChange(before, after);
  if (!change) return null;
  const reason = t(`admin:prices.guard.${change.toKurus === 0 ? "zero" : "far"}`);
  const to = describePrices(after);
  return before && change.fromKurus !== null
    ? t("admin:prices.guard.fromTo", { reason, from: describePrices(before), to })
    : reason;
}

function describePrices({ priceKurus, discountPriceKurus }: GuardedPrices): string {
  const price = formatLira(priceKurus);
  return discountPriceKurus === null
    ? price
    : t("admin:prices.guard.withDiscount", { price, discount: formatLira(discountPriceKurus) });
}
