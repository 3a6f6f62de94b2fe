import type { ReactNode } from "react";
import type { ProductDraft } from "~/features/catalogue/products/product";
import { formatLira } from "~/lib/money";
import { t } from "~/locales/translate";
import { StockLabel } from "./stock-label";

export function VariantList({ axes, variants }: Pick<ProductDraft, "axes" | "variants">): ReactNode {
  if (variants.length === 0) return null;
  return (
    <div>
      <h3 className="font-semibold">
        {t("admin:products.fields.variants")}{" "}
        <span className="font-normal text-muted">({axes.join(" · ")})</span>
      </h3>
      <ul className="text-sm">
        {variants.map(({ id, options, code, active, priceKurus, discountPriceKurus, stock, costKurus }) => (
          <li key={id} className="flex justify-between gap-6 border-b py-2">
            <div className="min-w-0 wrap-anywhere">
              <p>{options.join(" · ")}</p>
              <p className="text-caption text-muted">{active ? code : `${code} · ${t("admin:inactive")}`}</p>
            </div>
            <div className="shrink-0 text-right">
              <p>
                {discountPriceKurus !== null && <s className="mr-1.5 text-muted">{formatLira(priceKurus)}</s>}
                {formatLira(discountPriceKurus ?? priceKurus)}
              </p>
              <div className="text-caption text-muted">
                {stock !== null && <StockLabel stock={stock} />}
                {costKurus !== null && <p>{`${t("admin:products.cost")}: ${formatLira(costKurus)}`}</p>}
              </div>
            </div>
          </li>
        ))}
      </ul>
    </div>
  );
}
