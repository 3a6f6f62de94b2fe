import type { ReactNode } from "react";
import { Attention } from "~/features/panel/dashboard/attention";
import { AwaitingQuotes } from "~/features/panel/dashboard/awaiting-quotes";
import { EnquiryChart } from "~/features/panel/dashboard/enquiry-chart";
import { FigureCards } from "~/features/panel/dashboard/figure-cards";
import { FirstSteps } from "~/features/panel/dashboard/first-steps";
import { getDashboard, type Dashboard } from "~/features/panel/dashboard/queries.server";
import { QuickActions } from "~/features/panel/dashboard/quick-actions";
import { RecentActivity } from "~/features/panel/dashboard/recent-activity";
import { Reloading } from "~/features/panel/dashboard/reloading";
import { Summary } from "~/features/panel/dashboard/summary";
import { MainAction, ScreenHeader } from "~/features/panel/layout/screen-header";
import { panel } from "~/features/users/guard.server";
import { formatDayOfYear, formatTime } from "~/lib/dates";
import { href } from "~/lib/href";
import { t } from "~/locales/translate";
import type { Route } from "./+types/dashboard";

const NO_BREAK_SPACE = "\u00a0";

export function loader(args: Route.LoaderArgs): Promise<Dashboard> {
  const { app, session } = panel(args);
  return getDashboard(app, session.user);
}

export default function DashboardScreen({ loaderData }: Route.ComponentProps): ReactNode {
  const { now, isAdmin, figures, quotes, days, recent, concerns, steps } = loaderData;
  const updatedAt = t("admin:dashboard.updatedAt", { day: formatDayOfYear(now), time: formatTime(now) });
  return (
    <>
      <ScreenHeader
        title={t("admin:dashboard.nav")}
        text={`${t("admin:dashboard.welcome")} · ${updatedAt.replaceAll(" ", NO_BREAK_SPACE)}`}
      >
        <div className="max-md:hidden">
          <MainAction to={href("/admin/products/new")} label={t("admin:dashboard.quick.product")} />
        </div>
      </ScreenHeader>
      {/* On a phone the waiting work comes first; a wide screen shows it and the figures at once. */}
      <div className="flex flex-col">
        <div className="mb-4 grid gap-4 empty:hidden xl:order-1 xl:mb-5 xl:flex xl:*:flex-1">
          <Attention concerns={concerns} />
          <FirstSteps steps={steps} />
        </div>
        <FigureCards figures={figures} isAdmin={isAdmin} />
      </div>
      <div className="-mt-1 grid gap-4 xl:grid-cols-[minmax(0,9fr)_minmax(0,5fr)]">
        <EnquiryChart days={days} />
        <RecentActivity entries={recent} loadedAt={now} isAdmin={isAdmin} />
        <AwaitingQuotes figures={quotes} className="col-span-full max-xl:-order-1" />
        <QuickActions isAdmin={isAdmin} />
        <Summary figures={figures} />
      </div>
      <Reloading />
    </>
  );
}
