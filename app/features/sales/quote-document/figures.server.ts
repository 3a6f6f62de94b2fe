import { formatSteps } from "~/features/sales/quotes/discounts";
import { lineDetail, type Offer, type QuoteLine } from "~/features/sales/quotes/quote";
import { totalsOf } from "~/features/sales/quotes/totals";
import { formatLira } from "~/lib/money";
import { formatNumber } from "~/lib/numbers";
import type { Picture } from "~/lib/picture";
import { t } from "~/locales/translate";
import { joined, type Figure, type Item, type QuoteDocument } from "./document";

type Pictures = Map<string | null, Picture>;

const FIGURES: Figure[] = ["quantity", "unit", "discount", "vat", "amount"];

export function itemOf(line: QuoteLine, pictures: Pictures): Item {
  const { photoId, name, code, variant, finish, note } = line;
  // Run together, they would wrap between an axis and its value.
  const detail = variant ? [code, variant, finish].filter(Boolean).join("\n") : lineDetail(line);
  return { picture: pictures.get(photoId) ?? null, name, detail, note };
}

/** The table and its sums. */
export function figuresOf(
  { lines, discount }: Offer,
  pictures: Pictures,
): Pick<QuoteDocument, "columns" | "lines" | "sums" | "total"> {
  const { lineKurus, subtotalKurus, discountKurus, netKurus, vat, totalKurus } = totalsOf(lines, discount);
  const lira = alignedLira([
    ...lines.map((line) => line.unitKurus),
    ...lineKurus,
    ...vat.flatMap((share) => [share.netKurus, share.vatKurus]),
  ]);
  const hasLineDiscount = lines.some((line) => line.discountSteps.length > 0);
  const discountLabel =
    discount.kind === "percent"
      ? t("paper:sums.percentDiscount", { percent: `%${formatSteps(discount.steps)}` })
      : t("paper:sums.discount");
  const discounted = [
    { label: discountLabel, value: `−${lira(discountKurus)}` },
    { label: t("paper:sums.net"), value: lira(netKurus) },
  ];
  return {
    columns: FIGURES.filter((figure) => figure !== "discount" || hasLineDiscount).map((figure) => ({
      figure,
      label: t(`paper:columns.${figure}`),
    })),
    lines: lines.map((line, index) => {
      const figures = {
        quantity: formatNumber(line.quantity),
        unit: lira(line.unitKurus),
        discount: line.discountSteps.length > 0 ? `%${formatSteps(line.discountSteps)}` : "",
        vat: percent(line.vatPercent),
        amount: lira(lineKurus[index] ?? null),
      };
      const reckoning = joined([
        `${figures.quantity} × ${figures.unit}`,
        figures.discount && t("paper:lineDiscount", { percent: figures.discount }),
        t("paper:lineVat", { percent: figures.vat }),
      ]);
      return { ...itemOf(line, pictures), ...figures, reckoning };
    }),
    sums: [
      { label: t("site:basket.subtotal"), value: lira(subtotalKurus) },
      ...(discountKurus > 0 ? discounted : []),
      ...vat.map((share) => ({
        label: t(vat.length > 1 ? "paper:sums.vatOn" : "paper:sums.vat", {
          percent: percent(share.percent),
          net: lira(share.netKurus),
        }),
        value: lira(share.vatKurus),
      })),
    ],
    total: { label: t("paper:sums.total"), value: lira(totalKurus) },
  };
}

/** When one amount has kuruş all show them, so that the digits of a column line up. */
function alignedLira(amounts: (number | null)[]): (kurus: number | null) => string {
  const hasKurus = amounts.some((kurus) => kurus !== null && kurus % 100 !== 0);
  return (kurus) => (kurus === null ? "—" : formatLira(kurus) + (hasKurus && kurus % 100 === 0 ? ",00" : ""));
}

function percent(value: number): string {
  return `%${formatNumber(value)}`;
}
