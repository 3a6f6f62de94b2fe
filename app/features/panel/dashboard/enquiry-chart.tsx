import { clsx } from "clsx";
import type { ReactNode } from "react";
import { formatDayOfYear } from "~/lib/dates";
import { formatNumber } from "~/lib/numbers";
import { t } from "~/locales/translate";
import type { EnquiryDay } from "./enquiries.server";
import { Widget } from "./widget";

/** A bar chart. The highest bar always shows its value; the others show theirs on hover. */
export function EnquiryChart({ days }: { days: EnquiryDay[] }): ReactNode {
  const counts = days.map(({ count }) => count);
  const total = counts.reduce((sum, count) => sum + count, 0);
  const highest = Math.max(...counts);
  const marks = [0, days.length / 2, days.length - 1].flatMap((index) => days[Math.floor(index)] ?? []);

  return (
    <Widget
      title={t("admin:dashboard.chart.title", { days: days.length })}
      note={t("admin:dashboard.chart.total", { number: formatNumber(total) })}
    >
      {total === 0 ? (
        <p className="flex min-h-36 flex-1 items-center justify-center border-b text-center text-sm text-balance text-muted">
          {t("admin:dashboard.chart.empty")}
        </p>
      ) : (
        <ol className="mt-6 flex min-h-36 flex-1 gap-0.5 border-b sm:gap-1.5">
          {days.map(({ startsAt, count }, index) => {
            const text = t("admin:dashboard.chart.day", {
              day: formatDayOfYear(startsAt),
              number: formatNumber(count),
            });
            return (
              <li key={startsAt} title={text} className="group relative flex-1">
                <span className="sr-only">{text}</span>
                <span
                  aria-hidden
                  style={{ height: `${(count / highest) * 100}%` }}
                  className={clsx(
                    "absolute inset-x-0 bottom-0 flex min-h-0.5 justify-center rounded-t-sm",
                    count > 0 ? "bg-deep group-hover:bg-accent dark:not-group-hover:bg-success" : "bg-line",
                  )}
                >
                  <span
                    className={clsx(
                      "absolute bottom-full text-xs leading-5 whitespace-nowrap text-muted",
                      index !== counts.lastIndexOf(highest) && "hidden group-hover:block",
                    )}
                  >
                    {formatNumber(count)}
                  </span>
                </span>
              </li>
            );
          })}
        </ol>
      )}
      <p aria-hidden className="mt-2 flex justify-between text-caption text-muted">
        {marks.map(({ startsAt }) => (
          <span key={startsAt}>{formatDayOfYear(startsAt)}</span>
        ))}
      </p>
    </Widget>
  );
}
