import { Download, Mails } from "lucide-react";
import type { ReactNode } from "react";
import { Outlet } from "react-router";
import { ScreenHeader } from "~/features/panel/layout/screen-header";
import { findIysBacklog } from "~/features/sales/newsletter/iys.server";
import {
  getSubscriberFigures,
  listSubscribers,
  type PageOfSubscribers,
  type SubscriberFigures,
} from "~/features/sales/newsletter/queries.server";
import { parseSubscriberFilter, type IysBacklog } from "~/features/sales/newsletter/subscriber";
import { SubscriberTable } from "~/features/sales/newsletter/subscriber-table";
import { panel, requireAdmin } from "~/features/users/guard.server";
import { formatDate } from "~/lib/dates";
import { href } from "~/lib/href";
import { formatNumber } from "~/lib/numbers";
import { t } from "~/locales/translate";
import { mailOrigin } from "~/platform/mail/origin.server";
import { buttonClass } from "~/ui/button";
import { EmptyState } from "~/ui/empty-state";
import { ErrorScreen } from "~/ui/error-screen";
import { Pagination } from "~/ui/pagination";
import { Callout } from "~/ui/panel/callout";
import { NoMatch } from "~/ui/panel/no-match";
import { StatCards } from "~/ui/panel/stat-cards";
import { StatusFilters } from "~/ui/panel/status-filters";
import { DialogLink } from "~/ui/route-dialog";
import type { Route } from "./+types/list";

export const middleware: Route.MiddlewareFunction[] = [requireAdmin];

export async function loader(
  args: Route.LoaderArgs,
): Promise<
  PageOfSubscribers & { figures: SubscriberFigures; backlog: IysBacklog | null; unsubscribeUrl: string }
> {
  const { app } = panel(args);
  const db = app.db.read;
  return {
    ...(await listSubscribers(db, parseSubscriberFilter(args.url.searchParams))),
    figures: await getSubscriberFigures(db),
    backlog: await findIysBacklog(db),
    unsubscribeUrl: `${(await mailOrigin(app)) ?? args.url.origin}${href("/unsubscribe")}`,
  };
}

export default function SubscriberList({
  loaderData: { subscribers, paging, figures, backlog, unsubscribeUrl },
}: Route.ComponentProps): ReactNode {
  return (
    <>
      <ScreenHeader title={t("admin:newsletter.title")} text={t("admin:newsletter.text")}>
        {figures.total > 0 && (
          <a href={href("/admin/newsletter/export")} className={buttonClass()}>
            <Download size={18} />
            {t("admin:newsletter.exportCsv")}
          </a>
        )}
      </ScreenHeader>
      {backlog && <IysNotice {...backlog} />}
      {figures.total === 0 ? (
        <EmptyState icon={Mails} title={t("admin:newsletter.empty")} text={t("admin:newsletter.emptyText")} />
      ) : (
        <>
          <StatCards
            stats={[
              { label: t("admin:total"), value: formatNumber(figures.total) },
              { label: t("admin:active"), value: formatNumber(figures.active) },
              { label: t("admin:inactive"), value: formatNumber(figures.total - figures.active) },
            ]}
          />
          <StatusFilters
            action={href("/admin/newsletter")}
            searchLabel={t("admin:newsletter.search")}
            statusLabel={t("admin:newsletter.columns.status")}
            statuses={[
              { value: "active", label: t("admin:active") },
              { value: "inactive", label: t("admin:inactive") },
            ]}
          />
          {subscribers.length > 0 ? (
            <SubscriberTable subscribers={subscribers} />
          ) : (
            <NoMatch title={t("admin:newsletter.noMatch")} to={href("/admin/newsletter")} />
          )}
          <Pagination paging={paging} />
          <p className="mt-5 max-w-3xl text-caption text-muted">
            {figures.samples > 0 && t("admin:newsletter.samplesLeftOut")}{" "}
            {t("admin:newsletter.exportHint", { url: unsubscribeUrl })}
          </p>
        </>
      )}
      <Outlet />
    </>
  );
}

export function ErrorBoundary(): ReactNode {
  return <ErrorScreen text={t("admin:newsletter.loadFailed")} />;
}

function IysNotice({ total, since }: IysBacklog): ReactNode {
  return (
    <div className="mb-6">
      <Callout tone="info" title={t("admin:newsletter.iys.title", { total: formatNumber(total) })}>
        <p className="max-w-3xl text-muted">{t("admin:newsletter.iys.text", { date: formatDate(since) })}</p>
        <div className="flex flex-wrap gap-2 pt-2">
          <a href={href("/admin/newsletter/iys")} className={buttonClass("secondary")}>
            <Download size={18} />
            {t("admin:newsletter.exportIys")}
          </a>
          <DialogLink to={href("/admin/newsletter/reported")} className={buttonClass("secondary")}>
            {t("admin:newsletter.iys.uploaded")}
          </DialogLink>
        </div>
      </Callout>
    </div>
  );
}
