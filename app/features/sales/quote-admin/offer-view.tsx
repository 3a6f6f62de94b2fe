import type { ReactNode } from "react";
import { lineDetail, type Offer, type QuoteLine, type Terms } from "~/features/sales/quotes/quote";
import { totalsOf } from "~/features/sales/quotes/totals";
import { formatDate } from "~/lib/dates";
import { formatLira } from "~/lib/money";
import { formatNumber } from "~/lib/numbers";
import type { Picture } from "~/lib/picture";
import { t } from "~/locales/translate";
import { Facts } from "./facts";
import { LinePhoto, lineTotalText } from "./line-parts";
import { TotalsList } from "./totals-list";
import { formatSteps } from "~/features/sales/quotes/discounts";

interface Props {
  offer: Offer;
  pictures: Picture[];
  /** For a re-issue: the same lines as they were last sent. */
  earlier?: QuoteLine[];
  lostVariants?: boolean[];
}

export function OfferLines({
  offer: { lines, discount },
  pictures,
  earlier,
  lostVariants,
}: Props): ReactNode {
  const totals = totalsOf(lines, discount);
  return (
    <div>
      <ul className="divide-y border-b text-sm empty:hidden">
        {lines.map((line, index) => (
          <li key={index} className="flex gap-3 py-3">
            <LinePhoto line={line} pictures={pictures} />
            <div className="min-w-0 flex-1">
              <p className="font-medium">{line.name}</p>
              <p className="text-caption text-muted">{lineDetail(line)}</p>
              {line.note && <p className="text-caption">{line.note}</p>}
              <p className="flex flex-wrap justify-between gap-x-4 tabular-nums">
                <span className="text-muted">{reckoningOf(line)}</span>
                <span className="ml-auto font-medium">{lineTotalText(totals.lineKurus[index])}</span>
              </p>
              {earlier && (
                <p className="text-caption text-accent">
                  {lostVariants?.[index]
                    ? t(`admin:quotes.line.${line.variant ? "variantKept" : "unchosenKept"}`)
                    : changeOf(line, earlier[index])}
                </p>
              )}
            </div>
          </li>
        ))}
      </ul>
      <TotalsList totals={totals} />
    </div>
  );
}

function reckoningOf({ quantity, unitKurus, discountSteps }: QuoteLine): string {
  const product = `${formatNumber(quantity)} × ${unitKurus === null ? "–" : formatLira(unitKurus)}`;
  if (discountSteps.length === 0) return product;
  return `${product} · ${t("admin:quotes.line.less", { percent: formatSteps(discountSteps) })}`;
}

function changeOf(line: QuoteLine, earlier: QuoteLine | undefined): string | null {
  if (line.code !== "" && line.productId === null) return t("admin:quotes.line.uncatalogued");
  if (!earlier) return null;
  const changes = [
    earlier.unitKurus !== line.unitKurus &&
      t("admin:quotes.line.was", { price: lineTotalText(earlier.unitKurus) }),
    earlier.vatPercent !== line.vatPercent &&
      t("admin:quotes.line.vatWas", { earlier: earlier.vatPercent, percent: line.vatPercent }),
    line.byHand?.price && t("admin:quotes.line.priceKept"),
    line.byHand?.vat && t("admin:quotes.line.vatKept"),
  ];
  return changes.filter(Boolean).join(" · ");
}

export function OfferTerms({ terms, expiresAt }: { terms: Terms; expiresAt?: number }): ReactNode {
  return (
    <Facts
      facts={[
        expiresAt
          ? [t("admin:quotes.details.validUntil"), formatDate(expiresAt - 1)]
          : [t("admin:quotes.fields.valid_days"), String(terms.validDays)],
        [t("admin:quotes.fields.lead_time"), terms.leadTime],
        [t("admin:quotes.fields.payment_terms"), terms.paymentTerms],
        [t("admin:quotes.fields.remarks"), terms.remarks],
      ]}
    />
  );
}
