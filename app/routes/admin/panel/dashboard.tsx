import { LoaderCircle, ChevronDown, Plus, ShieldCheck } from "lucide-react";
import type { ReactNode } from "react";
import { Link, useRevalidator } from "react-router";
import { Attention } from "~/features/panel/dashboard/attention";
import { AwaitingQuotes } from "~/features/panel/dashboard/awaiting-quotes";
import { EnquiryChart } from "~/features/panel/dashboard/enquiry-chart";
import { FigureCards, Summary } from "~/features/panel/dashboard/figure-cards";
import { FirstSteps } from "~/features/panel/dashboard/first-steps";
import { getDashboard, type Dashboard } from "~/features/panel/dashboard/queries.server";
import { QuickActions } from "~/features/panel/dashboard/quick-actions";
import { RecentActivity } from "~/features/panel/dashboard/recent-activity";
import { ScreenHeader } from "~/features/panel/layout/screen-header";
import { panel } from "~/features/users/guard.server";
import { useCanEdit } from "~/features/users/use-user";
import { formatDateTime, formatDayOfYear, formatTime } from "~/lib/dates";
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
  const { now, isAdmin, figures, quotes, days, recent, attention, steps, provenAt } = loaderData;
  const canQuote = useCanEdit(href("/admin/quotes"));
  const canAddProduct = useCanEdit(href("/admin/products"));
  const updatedAt = t("admin:dashboard.updatedAt", { day: formatDayOfYear(now), time: formatTime(now) });
  return (
    <>
      <ScreenHeader
        title={t("admin:dashboard.nav")}
        text={`${t("admin:dashboard.welcome")} · ${updatedAt.replaceAll(" ", NO_BREAK_SPACE)}`}
      >
        {canQuote && (
          <div className="flex gap-3 max-sm:w-full">
            {canAddProduct && (
              <DialogLink
                to={href("/admin/products/new")}
                className={buttonClass("secondary", "max-md:hidden")}
              >
                {t("admin:dashboard.quick.product")}
              </DialogLink>
            )}
            <ButtonLink to={href("/admin/quotes/new")} className="grow">
              <Plus size={18} />
              {t("admin:quotes.create")}
            </ButtonLink>
          </div>
        )}
      </ScreenHeader>
      {/* The source order is for phones, with pending work first. Wide screens move the figures up. */}
      <div className="grid gap-4 xl:grid-cols-[minmax(0,9fr)_minmax(0,5fr)]">
        <div className="col-span-full grid gap-4 empty:hidden xl:-order-2 xl:flex xl:*:flex-1">
          <Attention attention={attention} />
          <FirstSteps steps={steps} />
        </div>
        <AwaitingQuotes figures={quotes} className="col-span-full" />
        <QuickActions isAdmin={isAdmin} />
        {/* The content is a sibling of the <details>, because CSS cannot open one on wider screens. */}
        <details className="group peer md:hidden" suppressHydrationWarning>
          <summary className="card flex items-center justify-between p-4 font-semibold">
            {t("admin:dashboard.more")}
            <ChevronDown size={18} className="text-muted group-open:rotate-180" />
          </summary>
        </details>
        <div className="hidden peer-open:contents md:contents">
          {figures && (
            <div className="col-span-full *:mb-0 xl:-order-3">
              <FigureCards figures={figures} isAdmin={isAdmin} />
            </div>
          )}
          <div className="contents xl:*:-order-1">
            <EnquiryChart days={days} />
            <RecentActivity entries={recent} loadedAt={now} isAdmin={isAdmin} />
          </div>
          {figures && <Summary figures={figures} />}
        </div>
      </div>
      {provenAt && (
        <Link
          to={href("/admin/backups")}
          className="link mt-2 flex w-fit items-center gap-2 py-3 text-caption text-muted"
        >
          <ShieldCheck size={16} className="text-success" />
          {t("admin:dashboard.provenCopy", { time: formatDateTime(provenAt) })}
        </Link>
      )}
      <Reloading />
    </>
  );
}

/** Appears only when revalidation is slow, to avoid flicker. */
function Reloading(): ReactNode {
  if (useRevalidator().state === "idle") return null;
  return (
    <p className="chip pointer-events-none fixed bottom-4 left-1/2 z-20 -translate-x-1/2 shadow-lg transition-opacity delay-500 starting:opacity-0">
      <LoaderCircle size={16} className="animate-spin" />
      {t("admin:dashboard.loading")}
    </p>
  );
}
