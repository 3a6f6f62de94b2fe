import type { ReactNode } from "react";
import type { Offer, QuoteLine, Terms } from "~/features/quotes/quote";
import { totalsOf, type Totals } from "~/features/quotes/totals";
import { formatDate } from "~/lib/dates";
import { formatLira } from "~/lib/money";
import { formatNumber } from "~/lib/numbers";
import type { Picture } from "~/lib/picture";
import { t } from "~/locales/translate";
import { Thumbnail } from "~/ui/picture";
import { percentText } from "./typed-lines";

interface Props {
  offer: Offer;
  pictures: Picture[];
  /** For a re-issue: the same lines as they were last sent. */
  earlier?: QuoteLine[];
}

export function OfferLines({ offer: { lines, discount }, pictures, earlier }: Props): ReactNode {
  const totals = totalsOf(lines, discount);
  return (
    <div>
      <ul className="divide-y border-b text-sm empty:hidden">
        {lines.map((line, index) => (
          <li key={index} className="flex gap-3 py-3">
            <LinePhoto line={line} pictures={pictures} />
            <div className="min-w-0 flex-1">
              <p className="font-medium">{line.name}</p>
              <p className="text-caption text-muted">{codeAndFinish(line)}</p>
              {line.note && <p className="text-caption">{line.note}</p>}
              <p className="flex flex-wrap justify-between gap-x-4 tabular-nums">
                <span className="text-muted">{reckoningOf(line)}</span>
                <span className="ml-auto font-medium">{lineTotalText(totals.lineKurus[index])}</span>
              </p>
              {earlier && <p className="text-caption text-accent">{changeOf(line, earlier[index])}</p>}
            </div>
          </li>
        ))}
      </ul>
      <TotalsList totals={totals} />
    </div>
  );
}

/** A free line has none, rather than a stand-in for furniture. */
export function LinePhoto({
  line: { code, photoId },
  pictures,
}: {
  line: Pick<QuoteLine, "code" | "photoId">;
  pictures: Picture[];
}): ReactNode {
  if (code === "") return null;
  return (
    <Thumbnail picture={pictures.find(({ id }) => id === photoId) ?? null} className="size-12 self-start" />
  );
}

export function codeAndFinish({ code, finish }: Pick<QuoteLine, "code" | "finish">): string {
  return [code, finish].filter(Boolean).join(" · ");
}

export function lineTotalText(kurus: number | null | undefined): string {
  return typeof kurus === "number" ? formatLira(kurus) : t("admin:quoteDesk.line.unpriced");
}

function reckoningOf({ quantity, unitKurus, discountBasisPoints }: QuoteLine): string {
  const product = `${formatNumber(quantity)} × ${unitKurus === null ? "–" : formatLira(unitKurus)}`;
  if (discountBasisPoints === 0) return product;
  return `${product} · ${t("admin:quoteDesk.line.less", { percent: percentText(discountBasisPoints) })}`;
}

function changeOf(line: QuoteLine, earlier: QuoteLine | undefined): string | null {
  if (line.code !== "" && line.productId === null) return t("admin:quoteDesk.line.uncatalogued");
  if (!earlier || earlier.unitKurus === line.unitKurus) return null;
  return t("admin:quoteDesk.line.was", { price: lineTotalText(earlier.unitKurus) });
}

export function TotalsList({ totals }: { totals: Totals }): ReactNode {
  const { subtotalKurus, discountKurus, netKurus, vat, totalKurus, lineKurus } = totals;
  const discounted = [
    [t("admin:quoteDesk.totals.discount"), `−${formatLira(discountKurus)}`],
    [t("admin:quoteDesk.totals.net"), formatLira(netKurus)],
  ];
  const rows = [
    [t("admin:quoteDesk.totals.subtotal"), formatLira(subtotalKurus)],
    ...(discountKurus > 0 ? discounted : []),
    ...vat.map(({ percent, vatKurus }) => [
      t("admin:quoteDesk.totals.vat", { percent }),
      formatLira(vatKurus),
    ]),
  ];
  return (
    <div className="ml-auto w-full pt-3 text-sm sm:max-w-xs">
      <dl className="space-y-1.5 tabular-nums *:flex *:justify-between *:gap-4">
        {rows.map(([label, value]) => (
          <div key={label}>
            <dt className="text-muted">{label}</dt>
            <dd>{value}</dd>
          </div>
        ))}
        <div className="border-t pt-2 text-base font-semibold">
          <dt>{t("admin:quoteDesk.totals.total")}</dt>
          <dd>{formatLira(totalKurus)}</dd>
        </div>
      </dl>
      {lineKurus.includes(null) && (
        <p className="mt-1 text-caption text-muted">{t("admin:quoteDesk.totals.unpriced")}</p>
      )}
    </div>
  );
}

export function OfferTerms({ terms, expiresAt }: { terms: Terms; expiresAt?: number }): ReactNode {
  return (
    <Facts
      facts={[
        expiresAt
          ? [t("admin:quoteDesk.details.validUntil"), formatDate(expiresAt - 1)]
          : [t("admin:quoteDesk.fields.valid_days"), String(terms.validDays)],
        [t("admin:quoteDesk.fields.lead_time"), terms.leadTime],
        [t("admin:quoteDesk.fields.payment_terms"), terms.paymentTerms],
        [t("admin:quoteDesk.fields.remarks"), terms.remarks],
      ]}
    />
  );
}

/** Labels above their values, which may be long. Blank ones are left out. */
export function Facts({ facts }: { facts: [label: string, value: string][] }): ReactNode {
  return (
    <dl className="grid grid-cols-[repeat(auto-fit,minmax(min(13rem,100%),1fr))] gap-x-6 gap-y-3 text-sm">
      {facts
        .filter(([, value]) => value !== "")
        .map(([label, value]) => (
          <div key={label} className="min-w-0">
            <dt className="text-caption text-muted">{label}</dt>
            <dd className="whitespace-pre-line">{value}</dd>
          </div>
        ))}
    </dl>
  );
}
