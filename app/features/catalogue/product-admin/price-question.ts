import {
  findLargeChange,
  findLargeChanges,
  type GuardedPrices,
  type LargeChange,
} from "~/features/catalogue/products/price-guard";
import type { ProductDraft } from "~/features/catalogue/products/product";
import { breakPrice } from "~/features/catalogue/products/quantity-breaks";
import { asVariant } from "~/features/catalogue/products/variant";
import { settledDraft } from "~/features/catalogue/products/variant-summary";
import { formatLira } from "~/lib/money";
import { t } from "~/locales/translate";

export const CONFIRMATION_FIELD = "allow_large_changes";

/**
 * What a form asks before it saves a large change, a line for each variant. It names every old and new price, and
 * the form confirms by sending it back, so a confirmation never counts for other prices.
 */
export function priceQuestion(before: ProductDraft | undefined, after: ProductDraft): string | null {
  const lines = findLargeChanges(before, after).map(({ index, ...change }) => {
    const variant = after.variants.find((_, nth) => nth === index);
    if (!variant) return describeChange(change, before, after);
    const stored = before?.variants.find(({ id }) => id === variant.id);
    const was = before && stored && asVariant(before, stored);
    return `${variant.options.join(" · ")}: ${describeChange(change, was, asVariant(after, variant))}`;
  });
  return lines.length > 0 ? lines.join("\n") : startingPriceQuestion(before, after);
}

/** A new variant has no old price, but a slip in it shows in the product's starting price. */
function startingPriceQuestion(before: ProductDraft | undefined, after: ProductDraft): string | null {
  if (!before || !after.variants.some(({ id }) => id === null)) return null;
  const from = { ...before, quantityBreaks: [] };
  const to = { ...settledDraft(after), quantityBreaks: [] };
  const change = findLargeChange(from, to);
  return change && `${t("admin:products.startingPrice")}: ${describeChange(change, from, to)}`;
}

function describeChange(
  change: LargeChange,
  before: GuardedPrices | undefined,
  after: GuardedPrices,
): string {
  const to = describePrices(after);
  const isBreak = change.field === "quantityBreaks";
  const reason = isBreak
    ? t("admin:products.guard.deepBreak")
    : t(`admin:prices.guard.${change.toKurus === 0 ? "zero" : "far"}`);
  if (before && change.fromKurus !== null)
    return t("admin:prices.guard.fromTo", { reason, from: describePrices(before), to });
  return isBreak ? t("admin:products.guard.to", { reason, to }) : reason;
}

function describePrices({ priceKurus, discountPriceKurus, quantityBreaks = [] }: GuardedPrices): string {
  const price = formatLira(priceKurus);
  return [
    discountPriceKurus === null
      ? price
      : t("admin:prices.guard.withDiscount", { price, discount: formatLira(discountPriceKurus) }),
    ...quantityBreaks.map((each) =>
      t("admin:products.guard.break", { from: each.from, price: formatLira(breakPrice(priceKurus, each)) }),
    ),
  ].join("; ");
}
