import { ChevronDown } from "lucide-react";
import type { ReactNode } from "react";
import type { Variant } from "~/features/catalogue/products/product";
import { groupBy } from "~/lib/collections";
import { formatDateTime } from "~/lib/dates";
import { formatRate } from "~/lib/exchange";
import { formatLira, formatMoney } from "~/lib/money";
import { t } from "~/locales/translate";
import type { PriceChange } from "./price-changes.server";

interface Props {
  changes: PriceChange[];
  variants: Pick<Variant, "id" | "options">[];
}

export function PriceHistory({ changes, variants }: Props): ReactNode {
  const title = t("admin:prices.history.title");
  if (variants.length === 0) return <Changes caption={title} changes={changes} />;
  const changesOf = groupBy(changes, ({ variantId }) => variantId ?? 0);
  const histories = [
    ...variants.map(({ id, options }) => ({ name: options.join(" · "), own: changesOf(id ?? 0) })),
    { name: t("admin:prices.history.beforeVariants"), own: changesOf(0) },
  ];
  return (
    <div>
      <h3 className="font-semibold">{title}</h3>
      {histories
        .filter(({ own }) => own.length > 0)
        .map(({ name, own }) => (
          <details key={name} className="group border-b text-sm">
            <summary className="flex min-h-11 cursor-pointer items-center gap-3 py-2">
              <span className="min-w-0 flex-1 wrap-anywhere">{name}</span>
              <span className="text-caption text-muted">
                {t("admin:prices.history.count", { total: own.length })}
              </span>
              <ChevronDown size={18} className="shrink-0 group-open:rotate-180" />
            </summary>
            <div className="-mb-px pl-3">
              <Changes changes={own} />
            </div>
          </details>
        ))}
    </div>
  );
}

function Changes({ caption, changes }: { caption?: string; changes: PriceChange[] }): ReactNode {
  return (
    <table className="w-full text-right text-sm tabular-nums">
      {caption && <caption className="text-left text-body font-semibold">{caption}</caption>}
      <thead className="text-caption text-muted">
        <tr className="border-b *:py-2 *:font-medium">
          <th className="text-left">{t("admin:prices.history.date")}</th>
          <th>{t("admin:products.columns.price")}</th>
          <th>{t("admin:products.discountPrice")}</th>
        </tr>
      </thead>
      <tbody>
        {changes.map(({ at, currency, priceKurus, discountPriceKurus, inLira }, index) => (
          <tr key={index} className="border-b *:py-3">
            <td className="text-left text-muted">{formatDateTime(at)}</td>
            <td className="pl-3">
              {formatMoney(priceKurus, currency)}
              {inLira && (
                <p className="text-caption text-muted">
                  {t("admin:rates.atRate", {
                    price: formatLira(inLira.priceKurus),
                    rate: formatRate(inLira.rate),
                  })}
                </p>
              )}
            </td>
            <td className="pl-3">
              {discountPriceKurus === null ? "–" : formatMoney(discountPriceKurus, currency)}
            </td>
          </tr>
        ))}
      </tbody>
    </table>
  );
}
