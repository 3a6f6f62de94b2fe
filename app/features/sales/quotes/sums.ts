import { CURRENCIES, type Currency } from "~/lib/currency";
import { formatMoney } from "~/lib/money";

/** Money that is owed stays in its own currency. */
export type Sums = Partial<Record<Currency, number>>;

/** As in "₺12.000 + €4.500". Blank when none is above zero. */
export function sumsText(sums: Sums): string {
  return CURRENCIES.flatMap((currency) =>
    (sums[currency] ?? 0) > 0 ? formatMoney(sums[currency] ?? 0, currency) : [],
  ).join(" + ");
}
