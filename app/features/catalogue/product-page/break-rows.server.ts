import {
  priceSteps,
  publicPrice,
  type Market,
  type PricedProduct,
  type PricedVariant,
} from "~/features/pricing/prices/price";
import { formatMoney } from "~/lib/money";
import { formatNumber } from "~/lib/numbers";
import { t } from "~/locales/translate";

export type BreakRow = [quantities: string, unitPrice: string];

/** The table of unit prices from the smallest order upwards. Empty when no quantity lowers the price. */
export function breakRowsOf(
  product: PricedProduct & { minQuantity: number },
  variant: PricedVariant | undefined,
  market: Market,
  now: number,
): BreakRow[] {
  const { minQuantity } = product;
  const steps = priceSteps(product, market, now, variant);
  const first = steps.length > 0 && publicPrice(product, market, now, { variant, quantity: minQuantity });
  if (!first) return [];
  const rows = [
    { from: minQuantity, netKurus: first.netKurus },
    ...steps.filter(({ from }) => from > minQuantity),
  ];
  return rows.map(({ from, netKurus }, nth) => [
    rangeOf(from, rows[nth + 1]?.from),
    formatMoney(netKurus, market.currency),
  ]);
}

function rangeOf(from: number, next?: number): string {
  if (!next) return t("site:breaks.from", { from: formatNumber(from) });
  const range = [...new Set([from, next - 1])].map((quantity) => formatNumber(quantity)).join("–");
  return t("site:breaks.range", { range });
}
