import type { ReactNode } from "react";
import { totalsOf } from "~/features/sales/quotes/totals";
import { formatNumber } from "~/lib/numbers";
import { t } from "~/locales/translate";
import type { BasketLine } from "./basket";
import { LineAmount, LineFlags, LineName, LinePhoto } from "./line-parts";

/** Lines that are read and not edited. */
export function LineList({
  lines,
  photoClassName,
}: {
  lines: BasketLine[];
  photoClassName: string;
}): ReactNode {
  const { lineKurus } = totalsOf(lines);
  return (
    <ul className="min-w-0">
      {lines.map((line, index) => (
        <li key={line.id} className="flex gap-4 border-b py-4">
          <LinePhoto line={line} className={photoClassName} />
          <div className="min-w-0 flex-1">
            <LineName line={line} unitKurus={line.unitKurus} />
            {line.note && <p className="mt-1 text-caption">{line.note}</p>}
            <LineFlags line={line} />
            {line.product && (
              <div className="mt-1 flex flex-wrap items-baseline gap-x-3">
                <p className="text-sm">{t("site:basket.pieces", { total: formatNumber(line.quantity) })}</p>
                {!line.needsVariant && <LineAmount kurus={lineKurus[index] ?? null} />}
              </div>
            )}
          </div>
        </li>
      ))}
    </ul>
  );
}
