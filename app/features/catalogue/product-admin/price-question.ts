import { inCurrency } from "~/features/catalogue/products/amounts";
import {
  findLargeChange,
  findLargeChanges,
  type LargeChange,
} from "~/features/catalogue/products/price-guard";
import type { ProductDraft } from "~/features/catalogue/products/product";
import { breakPrice } from "~/features/catalogue/products/quantity-breaks";
import { asVariant } from "~/features/catalogue/products/variant";
import { settledDraft } from "~/features/catalogue/products/variant-summary";
import type { Rates } from "~/lib/exchange";
import { formatterIn } from "~/lib/money";
import { t } from "~/locales/translate";

export const CONFIRMATION_FIELD = "allow_large_changes";

/**
 * What a form asks before it saves a large change, a line for each variant. It names every old and new price, and
 * the form confirms by sending it back, so a confirmation never counts for other prices.
 */
export function priceQuestion(
  before: ProductDraft | undefined,
  after: ProductDraft,
  rates: Rates,
): string | null {
  const comparable = before && inCurrency(before, after.currency, rates);
  const changes = findLargeChanges(comparable, after);
  const [first] = changes;
  if (!first) return startingPriceQuestion(comparable, after);
  if (first.index === null) return `${describeChange(first, before, after)} ${reasonOf(first)}`;
  const lines = after.variants.flatMap((variant, index) => {
    const change = changes.find((each) => each.index === index);
    if (!change) return [];
    const stored = before?.variants.find(({ id }) => id === variant.id);
    const was = before && stored && asVariant(before, stored);
    return `${variant.options.join(" · ")}: ${describeChange(change, was, asVariant(after, variant))}`;
  });
  return [...new Set(changes.map(reasonOf)), ...lines].join("\n");
}

/** A new variant has no old price, but a slip in it shows in the product's starting price. */
function startingPriceQuestion(before: ProductDraft | undefined, after: ProductDraft): string | null {
  if (!before || !after.variants.some(({ id }) => id === null)) return null;
  const from = { ...before, quantityBreaks: [] };
  const to = { ...settledDraft(after), quantityBreaks: [] };
  const change = findLargeChange(from, to);
  return (
    change && `${t("admin:products.startingPrice")}: ${describeChange(change, from, to)} ${reasonOf(change)}`
  );
}

function describeChange(change: LargeChange, before: ProductDraft | undefined, after: ProductDraft): string {
  const to = describePrices(after);
  return before && change.fromKurus !== null
    ? t("admin:prices.guard.fromTo", { from: describePrices(before), to })
    : t("admin:products.guard.to", { to });
}

function reasonOf({ field, toKurus }: LargeChange): string {
  if (field === "quantityBreaks") return t("admin:products.guard.deepBreak");
  return t(`admin:prices.guard.${toKurus === 0 ? "zero" : "far"}`);
}

function describePrices({ priceKurus, discountPriceKurus, quantityBreaks, currency }: ProductDraft): string {
  const money = formatterIn(currency);
  const price = money(priceKurus);
  return [
    discountPriceKurus === null
      ? price
      : t("admin:prices.guard.withDiscount", { price, discount: money(discountPriceKurus) }),
    ...quantityBreaks.map((each) =>
      t("admin:products.guard.break", { from: each.from, price: money(breakPrice(priceKurus, each)) }),
    ),
  ].join("; ");
}
