import type { ReactNode } from "react";
import type { Totals } from "~/features/sales/quotes/totals";
import { formatLira } from "~/lib/money";
import { t } from "~/locales/translate";

export function TotalsList({ totals }: { totals: Totals }): ReactNode {
  const { subtotalKurus, discountKurus, netKurus, vat, totalKurus, lineKurus } = totals;
  const discounted = [
    [t("admin:quotes.fields.discount"), `−${formatLira(discountKurus)}`],
    [t("admin:quotes.totals.net"), formatLira(netKurus)],
  ];
  const rows = [
    [t("site:basket.subtotal"), formatLira(subtotalKurus)],
    ...(discountKurus > 0 ? discounted : []),
    ...vat.map(({ percent, vatKurus }) => [t("admin:quotes.totals.vat", { percent }), formatLira(vatKurus)]),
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
          <dt>{t("admin:quotes.totals.total")}</dt>
          <dd>{formatLira(totalKurus)}</dd>
        </div>
      </dl>
      {lineKurus.includes(null) && (
        <p className="mt-1 text-caption text-muted">{t("admin:quotes.totals.unpriced")}</p>
      )}
    </div>
  );
}
