import { sumOf } from "~/features/sales/quotes/quantities";
import { lineDetail, type QuoteLine } from "~/features/sales/quotes/quote";
import { quantityText } from "~/features/sales/quotes/units";
import { groupsOf } from "~/lib/collections";
import { formatNumber } from "~/lib/numbers";
import { t } from "~/locales/translate";
import { joined, type SummaryRow } from "./document";

/** Each product over all the areas. One that is ordered in several kinds has a row for each under its own. */
export function summaryOf(lines: QuoteLine[]): SummaryRow[] {
  // A free line outside every area is a service, such as delivery.
  const bought = lines.filter((line) => !line.isLeftOut && (line.area || line.code));
  const products = groupsOf(bought, ({ productId, name, unit }) => JSON.stringify([productId, name, unit]));
  return products.flatMap((product) => {
    const [{ name, unit }] = product;
    const kinds = groupsOf(product, kindOf).map((kind) => ({
      name: "",
      detail: kindOf(kind[0]),
      areas: areasOf(kind),
      quantity: quantityText(sumOf(kind), unit),
    }));
    if (kinds.length === 1) return kinds.map((kind) => ({ ...kind, name }));
    return [{ name, detail: "", areas: "", quantity: quantityText(sumOf(product), unit) }, ...kinds];
  });
}

function kindOf(line: QuoteLine): string {
  return joined([lineDetail(line), line.productId === null && line.dimensions]);
}

function areasOf(lines: QuoteLine[]): string {
  return joined(
    groupsOf(lines, (line) => line.area).map(
      (placed) => `${placed[0].area || t("paper:areas.rest")}: ${formatNumber(sumOf(placed))}`,
    ),
  );
}
