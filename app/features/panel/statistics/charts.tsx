import { clsx } from "clsx";
import type { ReactNode } from "react";
import { formatDayOfYear, startOf } from "~/lib/dates";
import { href } from "~/lib/href";
import { formatNumber } from "~/lib/numbers";
import { t } from "~/locales/translate";
import { Link } from "~/ui/link";
import type { Ranked, Statistics } from "./queries.server";

export function ViewsChart({ days }: Pick<Statistics, "days">): ReactNode {
  const most = Math.max(0, ...days.map(({ total }) => total));
  if (most === 0) return <Ranking rows={[]} />;
  const dateOf = (day = ""): string => formatDayOfYear(startOf(day));
  return (
    <>
      <p aria-hidden className="border-b border-dashed text-caption text-muted">
        {formatNumber(most)}
      </p>
      <ol
        className={clsx("flex h-40 items-end border-b border-field", days.length > 30 ? "gap-px" : "gap-1")}
      >
        {days.map(({ day, total }) => {
          const label = `${dateOf(day)}: ${formatNumber(total)}`;
          return (
            <li
              key={day}
              title={label}
              style={{ height: `${(100 * total) / most}%` }}
              className="relative min-w-0 flex-1 rounded-t-sm bg-accent"
            >
              <span className="sr-only">{label}</span>
            </li>
          );
        })}
      </ol>
      <p aria-hidden className="mt-1.5 flex justify-between text-caption text-muted">
        <span>{dateOf(days[0]?.day)}</span>
        <span>{dateOf(days.at(-1)?.day)}</span>
      </p>
    </>
  );
}

export function Ranking({ rows }: { rows: Ranked[] }): ReactNode {
  if (rows.length === 0) return <p className="text-sm text-muted">{t("admin:statistics.nothingYet")}</p>;
  return (
    <ol className="space-y-2.5 text-sm">
      {rows.map(({ label, total, productId }) => (
        <li key={productId ?? label}>
          <p className="flex justify-between gap-4">
            {productId ? (
              <Link
                to={href("/admin/products/:id", { id: productId })}
                className="min-w-0 truncate py-0.5 hover:text-accent"
              >
                {label}
              </Link>
            ) : (
              <span className="min-w-0 truncate py-0.5">{label}</span>
            )}
            <span className="font-medium tabular-nums">{formatNumber(total)}</span>
          </p>
          <div
            style={{ width: `${(100 * total) / (rows[0]?.total ?? 1)}%` }}
            className="h-1 rounded-full bg-accent/40"
          />
        </li>
      ))}
    </ol>
  );
}
