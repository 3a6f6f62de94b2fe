import { ChevronDown } from "lucide-react";
import { memo, type ReactNode } from "react";
import type { Listings } from "~/features/sales/quote-admin/listing";
import type { SettledLine } from "~/features/sales/quote-admin/settled-lines";
import { unitOf } from "~/features/sales/quote-admin/typed-lines";
import { sumOf } from "~/features/sales/quotes/quantities";
import type { Unit } from "~/features/sales/quotes/units";
import { groupsOf } from "~/lib/collections";
import { formatNumber } from "~/lib/numbers";
import { t } from "~/locales/translate";

/** Each product's quantity over all areas, which is what its minimum and its quantity breaks count. */
export function QuantitySummary({
  lines,
  listings,
}: {
  lines: SettledLine[];
  listings: Listings;
}): ReactNode {
  const products = groupsOf(
    lines.filter(({ isLeftOut, row }) => !isLeftOut && row.line.name !== ""),
    ({ productId, row: { line } }) => `${line.unit} ${productId ?? `:${line.name}`}`,
  );
  if (products.length === 0) return null;
  return (
    <details id="summary" suppressHydrationWarning className="group card">
      <summary className="flex items-center justify-between gap-3 rounded-xl p-4 sm:px-6">
        <h2 className="font-semibold">{t("admin:worksheet.summary.title")}</h2>
        <ChevronDown size={18} className="text-muted group-open:rotate-180" />
      </summary>
      <div className="border-t p-4 sm:px-6">
        <p className="text-caption text-muted">{t("admin:worksheet.summary.hint")}</p>
        <dl className="mt-2 divide-y text-sm">
          {products.map((group) => {
            const [{ row, productId }] = group;
            return (
              <Product
                key={row.key}
                name={row.line.name}
                quantity={sumOf(group)}
                unit={unitOf(row.line)}
                minimum={listings[productId ?? 0]?.minQuantity ?? 0}
              />
            );
          })}
        </dl>
      </div>
    </details>
  );
}

interface ProductProps {
  name: string;
  quantity: number;
  unit: Unit;
  minimum: number;
}

const Product = memo(function Product({ name, quantity, unit, minimum }: ProductProps): ReactNode {
  return (
    <div className="flex justify-between gap-4 py-2">
      <dt className="min-w-0">{name}</dt>
      <dd className="shrink-0 text-right font-medium tabular-nums">
        {formatNumber(quantity)} {t(`lineUnits.${unit}`)}
        {minimum > 1 && quantity < minimum && (
          <span className="block text-xs font-normal text-accent">
            {t("admin:worksheet.summary.minimum", { minimum: formatNumber(minimum) })}
          </span>
        )}
      </dd>
    </div>
  );
});
