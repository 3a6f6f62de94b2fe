import { ChartColumn } from "lucide-react";
import type { ReactNode } from "react";
import { Link } from "react-router";
import { ScreenHeader } from "~/features/panel/layout/screen-header";
import { parsePeriod } from "~/features/sales/quotes/period";
import { readSalesReport, type SalesReport } from "~/features/sales/reports/queries.server";
import { ReportTables } from "~/features/sales/reports/report-tables";
import { panel } from "~/features/users/guard.server";
import { href } from "~/lib/href";
import { t } from "~/locales/translate";
import { EmptyState } from "~/ui/empty-state";
import type { Route } from "./+types/reports";

export function loader(args: Route.LoaderArgs): Promise<SalesReport> {
  const { app } = panel(args);
  const year = parsePeriod(args.url.searchParams.get("year"))?.year ?? null;
  return readSalesReport(app.db.read, year, app.now());
}

export default function Reports({ loaderData: report }: Route.ComponentProps): ReactNode {
  const { year, years, total, samples } = report;
  return (
    <>
      <ScreenHeader title={t("admin:reports.title", { year })} text={t("admin:reports.text")} />
      {years.length > 1 && (
        <nav aria-label={t("admin:reports.year")} className="mb-4 flex flex-wrap gap-2">
          {years.map((each) => (
            <Link
              key={each}
              to={`${href("/admin/reports")}?year=${each}`}
              aria-current={each === year ? "true" : undefined}
              className="chip aria-[current]:border-ink aria-[current]:font-semibold"
            >
              {each}
            </Link>
          ))}
        </nav>
      )}
      {total.offers === 0 ? (
        <EmptyState
          icon={ChartColumn}
          title={t("admin:reports.empty", { year })}
          text={t("admin:reports.emptyText")}
        />
      ) : (
        <>
          {samples > 0 && (
            <p className="mb-4 text-sm font-semibold">{t("admin:reports.samples", { number: samples })}</p>
          )}
          <ReportTables report={report} />
          <p className="mt-4 text-caption text-muted">{t("admin:reports.definitions")}</p>
        </>
      )}
    </>
  );
}
