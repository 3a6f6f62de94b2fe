import type { ProductDraft } from "~/features/catalogue/products/product";
import { formatterIn } from "~/lib/money";
import { t } from "~/locales/translate";

/** As in "3 varyant · ₺3.900 – ₺18.500", of the active ones. Null for a plain product. */
export function priceRange({ variants, currency }: ProductDraft): string | null {
  const prices = variants.filter(({ active }) => active).map(({ priceKurus }) => priceKurus);
  if (prices.length === 0) return null;
  const ends = [...new Set([Math.min(...prices), Math.max(...prices)])];
  return `${t("admin:products.variantCount", { total: prices.length })} · ${ends.map(formatterIn(currency)).join(" – ")}`;
}
