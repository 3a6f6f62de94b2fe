import type { Currency } from "~/lib/currency";
import { convert, type Rates } from "~/lib/exchange";
import type { ProductDraft } from "./product";

type Amounts = Pick<ProductDraft, "priceKurus" | "discountPriceKurus" | "costKurus" | "quantityBreaks">;

/** The fields of a product or a variant that hold money. */
export const AMOUNT_FIELDS = ["priceKurus", "discountPriceKurus", "costKurus", "quantityBreaks"] as const;

export function withAmounts<Holder extends Partial<Amounts>>(
  holder: Holder,
  change: (amount: number) => number,
): Holder {
  const changed = { ...holder };
  for (const field of ["priceKurus", "discountPriceKurus", "costKurus"] as const)
    if (holder[field]) changed[field] = change(holder[field]);
  changed.quantityBreaks &&= changed.quantityBreaks.map((each) =>
    "priceKurus" in each ? { from: each.from, priceKurus: change(each.priceKurus) } : each,
  );
  return changed;
}

/** The same product listed in another currency, at the list rates. */
export function inCurrency<Product extends Amounts & { currency: Currency; variants?: Amounts[] }>(
  product: Product,
  currency: Currency,
  rates: Rates,
): Product {
  if (product.currency === currency) return product;
  const change = (amount: number): number => convert(amount, product.currency, currency, rates);
  const variants = product.variants?.map((variant) => withAmounts(variant, change));
  return { ...withAmounts(product, change), currency, ...(variants && { variants }) };
}
