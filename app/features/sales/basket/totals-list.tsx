import type { ReactNode } from "react";
import { totalsOf } from "~/features/sales/quotes/totals";
import { t } from "~/locales/translate";
import { useMoney } from "~/ui/use-money";
import { isReady, type BasketLine } from "./basket";

const ROW = "flex justify-between gap-4 py-1";

export function TotalsList({ lines }: { lines: BasketLine[] }): ReactNode {
  const money = useMoney();
  const { netKurus, vat, totalKurus } = totalsOf(lines);
  const unpriced = lines.filter((line) => (isReady(line) || line.isFree) && line.unitKurus === null).length;
  const unchosen = lines.filter(({ needsVariant }) => needsVariant).length;
  return (
    <div>
      {vat.length > 0 && (
        <dl>
          <div className={ROW}>
            <dt className="text-muted">{t("site:basket.subtotal")}</dt>
            <dd>{money(netKurus)}</dd>
          </div>
          {vat.map(({ percent, vatKurus }) => (
            <div key={percent} className={ROW}>
              <dt className="text-muted">{t("site:basket.vat", { percent })}</dt>
              <dd>{money(vatKurus)}</dd>
            </div>
          ))}
          <div aria-live="polite" aria-atomic className={`${ROW} mt-2 border-t pt-3 text-lg font-semibold`}>
            <dt>{t("site:basket.total")}</dt>
            <dd>{money(totalKurus)}</dd>
          </div>
        </dl>
      )}
      {unpriced > 0 && (
        <p className="mt-1 text-caption text-muted">{t("site:basket.unpricedNote", { total: unpriced })}</p>
      )}
      {unchosen > 0 && (
        <p className="mt-1 text-caption text-muted">{t("site:basket.unchosenNote", { total: unchosen })}</p>
      )}
    </div>
  );
}
