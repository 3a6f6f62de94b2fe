import type { ReactNode } from "react";
import type { Area, Section } from "~/features/sales/quotes/areas";
import { totalQuantity } from "~/features/sales/quotes/quantities";
import { areaSums, type Totals } from "~/features/sales/quotes/totals";
import { quantityText } from "~/features/sales/quotes/units";
import { formatNumber } from "~/lib/numbers";
import { t } from "~/locales/translate";
import { useMoney } from "~/ui/use-money";
import type { BasketLine } from "./basket";

const ROW = "flex justify-between gap-4";

export function AreaHeading({ name, multiplier }: Area): ReactNode {
  return (
    <h2 className="heading min-w-0 text-2xl wrap-anywhere">
      {name || t("areas:outside")}
      {multiplier > 1 && (
        <>
          {" "}
          <span className="whitespace-nowrap text-accent">× {formatNumber(multiplier)}</span>
        </>
      )}
    </h2>
  );
}

export function AreaSubtotal({ section, totals }: { section: Section<unknown>; totals: Totals }): ReactNode {
  const money = useMoney();
  const { oneKurus, allKurus } = areaSums(section, totals);
  const { name, multiplier } = section;
  if (allKurus === 0) return null;
  const whole = t(name ? "areas:subtotal" : "areas:outsideSubtotal");
  return (
    <dl className="mt-3 grid gap-1 text-sm">
      {multiplier > 1 && (
        <div className={`${ROW} text-muted`}>
          <dt>{t("areas:oneRoom")}</dt>
          <dd>{money(oneKurus)}</dd>
        </div>
      )}
      <div className={ROW}>
        <dt className="text-muted">
          {multiplier > 1 ? t("areas:allRooms", { total: formatNumber(multiplier) }) : whole}
        </dt>
        <dd className="font-semibold">{money(allKurus)}</dd>
      </div>
    </dl>
  );
}

/** A line's quantity in all the rooms of its area. */
export function InAllRooms(line: Pick<BasketLine, "quantity" | "multiplier" | "unit">): ReactNode {
  if (line.multiplier === 1) return null;
  return (
    <p className="mt-1 text-caption text-muted">
      {t("areas:inAll", { amount: quantityText(totalQuantity(line), line.unit) })}
    </p>
  );
}
