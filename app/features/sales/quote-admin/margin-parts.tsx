import { clsx } from "clsx";
import { EyeOff } from "lucide-react";
import type { ReactNode } from "react";
import { formatNumber } from "~/lib/numbers";
import { excerpt } from "~/lib/turkish-text";
import { t } from "~/locales/translate";
import { useMoney } from "~/ui/use-money";
import type { Margin, Margins } from "./margins";

export function LineMargin({ unitKurus, margin }: { unitKurus: number; margin: Margin | null }): ReactNode {
  const money = useMoney();
  return (
    <p className="col-span-full flex flex-wrap justify-end gap-x-4 text-caption text-muted tabular-nums md:pr-13">
      <span>
        {t("admin:quotes.margin.unitCost")}: {money(unitKurus)}
      </span>{" "}
      {margin && (
        <span>
          {t("admin:quotes.margin.margin")}: <Profit {...margin} />
        </span>
      )}
    </p>
  );
}

export function TotalMargin({ margins: { total, unknown } }: { margins: Margins }): ReactNode {
  const money = useMoney();
  if (!total) return null;
  const leftOut = unknown.map((index) => index + 1);
  return (
    <div
      id="margin"
      className="mt-2 w-full rounded-lg bg-wash p-3 text-sm sm:col-start-2 sm:ml-auto sm:max-w-xs"
    >
      <dl className="space-y-1.5 tabular-nums *:flex *:justify-between *:gap-4">
        <div>
          <dt className="text-muted">{t("admin:quotes.margin.cost")}</dt>
          <dd>{money(total.costKurus)}</dd>
        </div>
        <div>
          <dt className="text-muted">{t("admin:quotes.margin.margin")}</dt>
          <dd>
            <Profit {...total} />
          </dd>
        </div>
      </dl>
      {leftOut.length > 0 && (
        <p className="mt-2 text-caption text-muted">
          {t("admin:quotes.margin.leftOut", { rows: excerpt(leftOut.join(", "), 120) })}
        </p>
      )}
      <p className="mt-2 flex items-center gap-1.5 text-caption text-muted">
        <EyeOff size={14} />
        {t("admin:quotes.margin.private")}
      </p>
    </div>
  );
}

/** The percentage is of the selling price. */
function Profit({ netKurus, costKurus }: Margin): ReactNode {
  const money = useMoney();
  const sign = netKurus < costKurus ? "−" : "";
  const kurus = Math.abs(netKurus - costKurus);
  const percent =
    netKurus > 0 ? ` (${sign}%${formatNumber(Math.round((kurus * 1000) / netKurus) / 10)})` : "";
  return (
    <span className={clsx("font-medium", sign ? "text-danger" : "text-ink")}>
      {sign + money(kurus) + percent}
    </span>
  );
}
