import { BadgePercent } from "lucide-react";
import type { ReactNode } from "react";
import { Outlet, useSearchParams } from "react-router";
import { MainAction, ScreenHeader } from "~/features/panel/layout/screen-header";
import { AdminCampaignCard } from "~/features/pricing/campaigns/admin-card";
import {
  countCampaigns,
  listAdminCampaigns,
  type AdminCampaignPage,
  type CampaignFigures,
} from "~/features/pricing/campaigns/queries.server";
import { panel } from "~/features/users/guard.server";
import { href } from "~/lib/href";
import { searchText } from "~/lib/list-query";
import { requestedPage } from "~/lib/paging";
import { t } from "~/locales/translate";
import { EmptyState } from "~/ui/empty-state";
import { Pagination } from "~/ui/pagination";
import { NoMatch } from "~/ui/panel/no-match";
import { StatCards } from "~/ui/panel/stat-cards";
import { QueryForm, SearchInput } from "~/ui/query-form";
import type { Route } from "./+types/list";

export async function loader(
  args: Route.LoaderArgs,
): Promise<AdminCampaignPage & { figures: CampaignFigures; now: number }> {
  const { app } = panel(args);
  const query = args.url.searchParams;
  return {
    ...(await listAdminCampaigns(app, searchText(query), requestedPage(query))),
    figures: await countCampaigns(app),
    now: app.now(),
  };
}

export default function CampaignList({
  loaderData: { campaigns, paging, figures, now },
}: Route.ComponentProps): ReactNode {
  const [query] = useSearchParams();
  const add = <MainAction to={href("/admin/campaigns/new")} label={t("admin:campaigns.add")} />;
  return (
    <>
      <ScreenHeader title={t("admin:campaigns.title")} text={t("admin:campaigns.text")}>
        {add}
      </ScreenHeader>
      {figures.averagePercent === null ? (
        <EmptyState
          icon={BadgePercent}
          title={t("admin:campaigns.empty")}
          text={t("admin:campaigns.emptyText")}
        >
          {add}
        </EmptyState>
      ) : (
        <>
          <StatCards
            stats={[
              { label: t("admin:total"), value: String(figures.total) },
              { label: t("admin:campaigns.status.running"), value: String(figures.running) },
              { label: t("admin:campaigns.status.scheduled"), value: String(figures.scheduled) },
              {
                label: t("admin:campaigns.average"),
                value: t("site:campaigns.percent", { percent: figures.averagePercent }),
              },
            ]}
          />
          <QueryForm
            action={href("/admin/campaigns")}
            query={query}
            searchAsYouType
            className="mb-4 sm:max-w-md"
          >
            <SearchInput placeholder={t("admin:campaigns.search")} defaultValue={searchText(query)} />
          </QueryForm>
          {campaigns.length === 0 && (
            <NoMatch
              title={t("admin:campaigns.noMatch")}
              to={href("/admin/campaigns")}
              label={t("admin:campaigns.showAll")}
            />
          )}
          <ul className="grid gap-3 sm:gap-4 md:grid-cols-2 xl:grid-cols-3">
            {campaigns.map((campaign) => (
              <AdminCampaignCard key={campaign.id} campaign={campaign} now={now} />
            ))}
          </ul>
          <Pagination paging={paging} />
        </>
      )}
      <Outlet />
    </>
  );
}
