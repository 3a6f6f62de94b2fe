import type { ReactNode } from "react";
import type { Variant } from "~/features/catalogue/products/product";
import type { Picture } from "~/lib/picture";
import { t } from "~/locales/translate";
import { Thumbnail } from "~/ui/picture";
import { useMoney } from "~/ui/use-money";
import { StockLabel } from "./stock-label";

/** What a stored variant holds only as an id or as numbers. */
export interface VariantDetails {
  picture: Picture | null;
  breaks: string;
}

interface Props {
  axes: string[];
  variants: Variant[];
  /** In the order of `variants`. */
  details: VariantDetails[];
}

/** The stored prices. None is struck through, as what the site strikes through depends on earlier prices. */
export function VariantList({ axes, variants, details }: Props): ReactNode {
  if (variants.length === 0) return null;
  return (
    <div>
      <h3 className="font-semibold">
        {t("admin:products.fields.variants")}{" "}
        <span className="font-normal text-muted">({axes.join(" · ")})</span>
      </h3>
      <ul className="text-sm">
        {variants.map((variant, nth) => (
          <VariantRow key={variant.id} variant={variant} {...details[nth]} />
        ))}
      </ul>
    </div>
  );
}

function VariantRow({ variant, picture, breaks }: { variant: Variant } & Partial<VariantDetails>): ReactNode {
  const { options, code, active, priceKurus, discountPriceKurus, stock, costKurus } = variant;
  const money = useMoney();
  return (
    <li className="flex items-start gap-3 border-b py-2">
      {picture && <Thumbnail picture={picture} className="size-11" />}
      <div className="min-w-0 grow wrap-anywhere">
        <p>{options.join(" · ")}</p>
        <div className="text-caption text-muted">
          <p>{active ? code : `${code} · ${t("admin:inactive")}`}</p>
          {breaks && <p>{`${t("admin:products.fields.quantity_breaks")}: ${breaks}`}</p>}
        </div>
      </div>
      <div className="shrink-0 text-right">
        <p>{money(priceKurus)}</p>
        <div className="text-caption text-muted">
          {discountPriceKurus !== null && (
            <p>{t("admin:prices.discounted", { price: money(discountPriceKurus) })}</p>
          )}
          {stock !== null && <StockLabel stock={stock} />}
          {costKurus !== null && <p>{`${t("admin:products.cost")}: ${money(costKurus)}`}</p>}
        </div>
      </div>
    </li>
  );
}
