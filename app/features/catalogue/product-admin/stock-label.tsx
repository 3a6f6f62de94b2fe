import type { ReactNode } from "react";
import { formatNumber } from "~/lib/numbers";
import { t } from "~/locales/translate";

export function StockLabel({ stock }: { stock: number | null }): ReactNode {
  return (
    <span
      className={
        stock === 0
          ? "font-medium whitespace-nowrap text-danger"
          : "font-medium whitespace-nowrap text-success"
      }
    >
      {stock === null
        ? t("admin:products.untracked")
        : t("site:basket.pieces", { total: formatNumber(stock) })}
    </span>
  );
}
