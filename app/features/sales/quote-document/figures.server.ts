import { formatSteps } from "~/features/sales/quotes/discounts";
import { lineDetail, type Offer, type QuoteLine } from "~/features/sales/quotes/quote";
import { totalsOf } from "~/features/sales/quotes/totals";
import { quantityText } from "~/features/sales/quotes/units";
import type { Currency } from "~/lib/currency";
import { currentFormats } from "~/lib/language";
import { formatMoney } from "~/lib/money";
import { formatNumber, formatPercent } from "~/lib/numbers";
import type { Picture } from "~/lib/picture";
import { t } from "~/locales/translate";
import { joined, type Figure, type Item, type QuoteDocument } from "./document";
import { optionsOf } from "./options.server";
import { documentSections } from "./sections.server";
import { summaryOf } from "./summary.server";

type Pictures = Map<string | null, Picture>;

const FIGURES: Figure[] = ["quantity", "unit", "discount", "vat", "amount"];

export function itemOf(line: QuoteLine, pictures: Pictures): Item {
  const { photoId, name, code, variant, finish, dimensions, description, note, lang } = line;
  // Run together, they would wrap between an axis and its value.
  const detail = variant ? [code, variant, finish].filter(Boolean).join("\n") : lineDetail(line);
  return { picture: pictures.get(photoId) ?? null, name, detail, dimensions, description, note, lang };
}

/** The table and its sums. */
export function figuresOf(
  offer: Offer,
  pictures: Pictures,
): Pick<
  QuoteDocument,
  "columns" | "hasUnits" | "lines" | "sections" | "recap" | "summary" | "sums" | "total"
> {
  const { lines, discount } = offer;
  const totals = totalsOf(lines, discount);
  const { lineKurus, subtotalKurus, discountKurus, netKurus, vat, totalKurus } = totals;
  const money = alignedMoney(offer.currency, [
    ...lines.map((line) => line.unitKurus),
    ...lineKurus,
    ...vat.flatMap((share) => [share.netKurus, share.vatKurus]),
  ]);
  const hasLineDiscount = lines.some((line) => line.discountSteps.length > 0);
  const hasUnits = lines.some((line) => line.unit !== "piece");
  const options = optionsOf(lines);
  const summary = lines.some((line) => line.area) ? summaryOf(lines) : [];
  const discountLabel =
    discount.kind === "percent"
      ? t("paper:sums.percentDiscount", { percent: formatPercent(formatSteps(discount.steps)) })
      : t("paper:sums.discount");
  const discounted = [
    { label: discountLabel, value: `−${money(discountKurus)}` },
    { label: t("paper:sums.net"), value: money(netKurus) },
  ];
  return {
    columns: FIGURES.filter((figure) => figure !== "discount" || hasLineDiscount).map((figure) => ({
      figure,
      label: t(`paper:columns.${figure === "quantity" && hasUnits ? "measure" : figure}`),
    })),
    hasUnits,
    lines: lines.map((line, index) => {
      const amount = money(lineKurus[index] ?? null);
      const figures = {
        quantity: hasUnits ? quantityText(line.quantity, line.unit) : formatNumber(line.quantity),
        unit: money(line.unitKurus),
        discount: line.discountSteps.length > 0 ? formatPercent(formatSteps(line.discountSteps)) : "",
        vat: formatPercent(line.vatPercent),
        amount: line.isLeftOut ? `(${amount})` : amount,
      };
      const reckoning = joined([
        `${figures.quantity} × ${figures.unit}`,
        figures.discount && t("paper:lineDiscount", { percent: figures.discount }),
        t("paper:lineVat", { percent: figures.vat }),
      ]);
      return { ...itemOf(line, pictures), ...figures, reckoning, option: options.get(index) ?? null };
    }),
    ...documentSections(offer, totals, money),
    summary: summary.length > 0 ? { title: t("paper:areas.summary"), rows: summary } : null,
    sums: [
      { label: t("site:basket.subtotal"), value: money(subtotalKurus) },
      ...(discountKurus > 0 ? discounted : []),
      ...vat.map((share) => ({
        label: t(vat.length > 1 ? "paper:sums.vatOn" : "paper:sums.vat", {
          percent: formatPercent(share.percent),
          net: money(share.netKurus),
        }),
        value: money(share.vatKurus),
      })),
    ],
    total: { label: t("paper:sums.total"), value: money(totalKurus) },
  };
}

/** When one amount has hundredths all show them, so that the digits of a column line up. */
function alignedMoney(currency: Currency, amounts: (number | null)[]): (kurus: number | null) => string {
  const zeros = amounts.some((kurus) => kurus !== null && kurus % 100 !== 0)
    ? `${currentFormats().decimal}00`
    : "";
  return (kurus) => (kurus === null ? "—" : formatMoney(kurus, currency) + (kurus % 100 === 0 ? zeros : ""));
}
