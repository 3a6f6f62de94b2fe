import type { ReactNode } from "react";
import { t } from "~/locales/translate";
import type { PublicProduct } from "./queries.server";

export function BreakTable({
  product: { breaks, variants, finishes },
}: {
  product: PublicProduct;
}): ReactNode {
  if (breaks.length === 0) return null;
  return (
    <div className="mt-5 text-sm print:mt-3 print:text-xs">
      <table className="w-full text-left">
        <thead>
          <tr className="*:pb-1.5">
            <th className="text-body font-semibold">{t("site:breaks.title")}</th>
            <th className="text-right text-caption font-normal text-muted">{t("site:breaks.unitPrice")}</th>
          </tr>
        </thead>
        <tbody>
          {breaks.map(([quantities, unitPrice]) => (
            <tr key={quantities} className="border-t tabular-nums *:py-1.5 print:*:py-0.5">
              <td>{quantities}</td>
              <td className="text-right font-medium">{unitPrice}</td>
            </tr>
          ))}
        </tbody>
      </table>
      {(variants || finishes.length > 1) && (
        <p className="border-t pt-1.5 text-caption text-muted">{t("site:breaks.countedTogether")}</p>
      )}
    </div>
  );
}
