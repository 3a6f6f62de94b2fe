import type { ReactNode } from "react";
import { formatDateTime } from "~/lib/dates";
import { formatLira } from "~/lib/money";
import { t } from "~/locales/translate";
import type { PriceChange } from "./price-changes.server";

export function PriceHistory({ changes }: { changes: PriceChange[] }): ReactNode {
  return (
    <table className="w-full text-right text-sm tabular-nums">
      <caption className="text-left text-body font-semibold">{t("admin:prices.history.title")}</caption>
      <thead className="text-caption text-muted">
        <tr className="border-b *:py-2 *:font-medium">
          <th className="text-left">{t("admin:prices.history.date")}</th>
          <th>{t("admin:products.columns.price")}</th>
          <th>{t("admin:products.discountPrice")}</th>
        </tr>
      </thead>
      <tbody>
        {changes.map(({ id, at, priceKurus, discountPriceKurus }) => (
          <tr key={id} className="border-b *:py-3">
            <td className="text-left text-muted">{formatDateTime(at)}</td>
            <td className="pl-3">{formatLira(priceKurus)}</td>
            <td className="pl-3">{discountPriceKurus === null ? "–" : formatLira(discountPriceKurus)}</td>
          </tr>
        ))}
      </tbody>
    </table>
  );
}
