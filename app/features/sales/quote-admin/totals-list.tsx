import type { ReactNode } from "react";
import type { Totals } from "~/features/sales/quotes/totals";
import { t } from "~/locales/translate";
import { useMoney } from "~/ui/use-money";

export function TotalsList({ totals }: { totals: Totals }): ReactNode {
  const money = useMoney();
  const { subtotalKurus, discountKurus, netKurus, vat, totalKurus, lineKurus } = totals;
  const discounted = [
    [t("admin:quotes.fields.discount"), `−${money(discountKurus)}`],
    [t("admin:quotes.totals.net"), money(netKurus)],
  ];
  const rows = [
    [t("site:basket.subtotal"), money(subtotalKurus)],
    ...(discountKurus > 0 ? discounted : []),
    ...vat.map(({ percent, vatKurus }) => [t("admin:quotes.totals.vat", { percent }), money(vatKurus)]),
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
          <dd>{money(totalKurus)}</dd>
        </div>
      </dl>
      {lineKurus.includes(null) && (
        <p className="mt-1 text-caption text-muted">{t("admin:quotes.totals.unpriced")}</p>
      )}
    </div>
  );
}
