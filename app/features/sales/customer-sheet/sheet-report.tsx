import type { ReactNode } from "react";
import { formatNumber } from "~/lib/numbers";
import { t } from "~/locales/translate";
import type { SheetReport } from "./report.server";

const LISTS = ["skipped", "setAside", "updated", "created"] as const;
const FEW_LINES = 10;

export function SheetPreview({ report }: { report: SheetReport }): ReactNode {
  const { lists, unchanged, ignoredColumns, ignoredSheets } = report;
  return (
    <div className="space-y-1 text-sm">
      {LISTS.filter((name) => lists[name].total > 0).map((name) => {
        const { total, lines } = lists[name];
        return (
          <details key={name} open={total <= FEW_LINES || name === "skipped"}>
            <summary
              className={
                name === "skipped"
                  ? "py-2.5 font-semibold text-danger underline"
                  : "link py-2.5 font-semibold"
              }
            >
              {t(`admin:customers.sheet.lists.${name}`, { total: formatNumber(total) })}
            </summary>
            <ul className="list-disc space-y-1 pb-2 pl-5 wrap-anywhere">
              {lines.map((text, place) => (
                <li key={place}>{text}</li>
              ))}
              {total > lines.length && (
                <li>{t("admin:customers.sheet.more", { total: formatNumber(total - lines.length) })}</li>
              )}
            </ul>
          </details>
        );
      })}
      <div className="space-y-1 pt-2 text-muted empty:hidden">
        {unchanged > 0 && <p>{t("admin:customers.sheet.unchanged", { total: formatNumber(unchanged) })}</p>}
        {ignoredColumns.length > 0 && (
          <p>{t("admin:customers.sheet.ignoredColumns", { names: ignoredColumns.join(", ") })}</p>
        )}
        {ignoredSheets.length > 0 && (
          <p>{t("admin:customers.sheet.ignoredSheets", { names: ignoredSheets.join(", ") })}</p>
        )}
      </div>
    </div>
  );
}
