import { ChevronDown, Plus } from "lucide-react";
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
import { ScreenHeader } from "~/features/panel/layout/screen-header";
import { panel } from "~/features/users/guard.server";
import { useCanEdit } from "~/features/users/use-user";
import { formatDayOfYear, formatTime } from "~/lib/dates";
import { href } from "~/lib/href";
import { t } from "~/locales/translate";
import { ButtonLink, buttonClass } from "~/ui/button";
import { DialogLink } from "~/ui/route-dialog";
import type { Route } from "./+types/dashboard";

const NO_BREAK_SPACE = "\u00a0";

export function loader(args: Route.LoaderArgs): Promise<Dashboard> {
  const { app, session } = panel(args);
  return getDashboard(app, session.user);
}

export default function DashboardScreen({ loaderData }: Route.ComponentProps): ReactNode {
  const { now, isAdmin, figures, quotes, days, recent, concerns, steps } = loaderData;
  const canEdit = useCanEdit();
  const updatedAt = t("admin:dashboard.updatedAt", { day: formatDayOfYear(now), time: formatTime(now) });
  return (
    <>
      <ScreenHeader
        title={t("admin:dashboard.nav")}
        text={`${t("admin:dashboard.welcome")} · ${updatedAt.replaceAll(" ", NO_BREAK_SPACE)}`}
      >
        {canEdit && (
          <div className="flex gap-3 max-sm:w-full">
            <DialogLink
              to={href("/admin/products/new")}
              className={buttonClass("secondary", "max-md:hidden")}
            >
              {t("admin:dashboard.quick.product")}
            </DialogLink>
            <ButtonLink to={href("/admin/quotes/new")} className="grow">
              <Plus size={18} />
              {t("admin:quotes.create")}
            </ButtonLink>
          </div>
        )}
      </ScreenHeader>
      {/* In a phone's order, with the waiting work first. A wide screen starts with the figures. */}
      <div className="grid gap-4 xl:grid-cols-[minmax(0,9fr)_minmax(0,5fr)]">
        <div className="col-span-full grid gap-4 empty:hidden xl:-order-2 xl:flex xl:*:flex-1">
          <Attention concerns={concerns} />
          <FirstSteps steps={steps} />
        </div>
        <AwaitingQuotes figures={quotes} className="col-span-full" />
        <QuickActions isAdmin={isAdmin} />
        {/* What it unfolds is its sibling, because CSS cannot open a <details> on wider screens. */}
        <details className="group peer md:hidden" suppressHydrationWarning>
          <summary className="card flex items-center justify-between p-4 font-semibold">
            {t("admin:dashboard.more")}
            <ChevronDown size={18} className="text-muted group-open:rotate-180" />
          </summary>
        </details>
        <div className="hidden peer-open:contents md:contents">
          <div className="col-span-full *:mb-0 xl:-order-3">
            <FigureCards figures={figures} isAdmin={isAdmin} />
          </div>
          <div className="contents xl:*:-order-1">
            <EnquiryChart days={days} />
            <RecentActivity entries={recent} loadedAt={now} isAdmin={isAdmin} />
          </div>
          <Summary figures={figures} />
        </div>
      </div>
      <Reloading />
    </>
  );
}
