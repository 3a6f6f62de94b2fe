import type { ReactNode } from "react";
import { totalQuantity } from "~/features/sales/quotes/quantities";
import { quantityText, type Unit } from "~/features/sales/quotes/units";
import { t } from "~/locales/translate";
import { own } from "~/ui/own";
import { isReady, type BasketLine } from "./basket";

interface Sum {
  name: string;
  unit: Unit;
  hundredths: number;
  /** By variant and finish. */
  choices: Map<string, number>;
}

function sumsOf(lines: BasketLine[]): [string, Sum][] {
  const sums = new Map<string, Sum>();
  for (const line of lines.filter((each) => each.isFree || isReady(each))) {
    const { product, name, unit, variant, finish } = line;
    const key = product ? String(product.id) : `${unit}:${name}`;
    const sum = sums.get(key) ?? { name, unit, hundredths: 0, choices: new Map<string, number>() };
    const choice = [variant, finish].filter(Boolean).join(" · ");
    const added = Math.round(totalQuantity(line) * 100);
    sum.hundredths += added;
    sum.choices.set(choice, (sum.choices.get(choice) ?? 0) + added);
    sums.set(key, sum);
  }
  return [...sums];
}

/** Each product's quantity over all the areas. */
export function QuantitySummary({ lines }: { lines: BasketLine[] }): ReactNode {
  const sums = sumsOf(lines);
  if (sums.length === 0) return null;
  return (
    <section aria-labelledby="quantity-summary" className="card mt-8 mb-4 p-5 sm:p-6">
      <h2 id="quantity-summary" className="heading text-2xl">
        {t("areas:totals")}
      </h2>
      <p className="mt-1 text-caption text-muted">{t("areas:totalsText")}</p>
      <dl className="mt-2 divide-y text-sm">
        {sums.map(([key, { name, unit, hundredths, choices }]) => (
          <div key={key} className="flex justify-between gap-4 py-2.5 last:pb-0">
            <dt className="min-w-0 wrap-anywhere">
              {own(name)}
              {[...choices].map(([choice, part]) =>
                choice ? (
                  <span key={choice} className="block text-caption text-muted">
                    {choices.size > 1 ? `${choice}: ${quantityText(part / 100, unit)}` : choice}
                  </span>
                ) : null,
              )}
            </dt>
            <dd className="font-semibold whitespace-nowrap">{quantityText(hundredths / 100, unit)}</dd>
          </div>
        ))}
      </dl>
    </section>
  );
}
