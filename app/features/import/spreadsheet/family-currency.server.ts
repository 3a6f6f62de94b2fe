import { missingRate } from "~/features/catalogue/products/rates.server";
import type { Currency } from "~/lib/currency";
import { hasRate } from "~/lib/exchange";
import { t } from "~/locales/translate";
import { hasPrice, type RowProblem } from "./columns";
import type { Family } from "./families.server";
import type { Planning } from "./plan";

/**
 * A product has one currency, which any of its priced rows may state. This puts it on every row of the family, or
 * gives the problems if they disagree or it has no rate. A currency beside no price changes nothing.
 */
export function settleCurrency(
  { line, variants }: Family,
  stored: Currency,
  { catalogue, plan }: Planning,
): RowProblem[] {
  const lines = [line, ...variants.map((variant) => variant.line)];
  const [first, ...others] = lines.filter(({ values }) => values.currency);
  const currency = first?.values.currency;
  const isPriced = lines.some(
    (each) => hasPrice(each) || each.values.priceKurus === 0 || each.values.costKurus,
  );
  if (!isPriced) {
    if (first && currency !== stored) plan.notes.add("currencyAlone", first.row);
    for (const each of lines) each.currency = undefined;
    return [];
  }
  const problems = others
    .filter(({ values }) => values.currency !== currency)
    .map(({ row }): RowProblem => ({
      row,
      column: "currency",
      message: t("sheet:variants.oneCurrency", { row: first?.row ?? 0, currency: currency ?? "" }),
    }));
  if (first && currency && !hasRate(catalogue.rates, currency))
    problems.push({ row: first.row, column: "priceKurus", message: missingRate(currency) });
  for (const each of lines) {
    const { row, costCurrency } = each;
    each.currency = currency;
    if (!costCurrency || costCurrency === (currency ?? stored)) continue;
    if (hasRate(catalogue.rates, costCurrency)) plan.notes.add("costConverted", row);
    else problems.push({ row, column: "costKurus", message: missingRate(costCurrency) });
  }
  return problems;
}
