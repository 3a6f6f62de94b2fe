import { CalendarX } from "lucide-react";
import type { ReactNode } from "react";
import { data, redirect } from "react-router";
import { Page } from "~/features/content/layout/page";
import { PageMeta } from "~/features/content/seo/page-meta";
import { campaignPath } from "~/features/pricing/campaigns/campaign";
import { CampaignPage, type CampaignPageData } from "~/features/pricing/campaigns/campaign-page";
import { formatPeriod } from "~/features/pricing/campaigns/period";
import { findRunningCampaign, listCampaignProducts } from "~/features/pricing/campaigns/public.server";
import { href } from "~/lib/href";
import { requestedPage } from "~/lib/paging";
import type { RouteHandle } from "~/lib/route-handle";
import { t } from "~/locales/translate";
import { appContext } from "~/platform/context.server";
import type { Reply } from "~/platform/replies.server";
import { ButtonLink } from "~/ui/button";
import { EmptyState } from "~/ui/empty-state";
import type { Route } from "./+types/campaign";

// The page counts down in seconds.
export const handle: RouteHandle = { cache: "oneSecond", query: ["page"] };

export async function loader({
  params,
  url,
  context,
}: Route.LoaderArgs): Promise<Reply<CampaignPageData | null>> {
  const app = context.get(appContext);
  const now = app.now();
  const campaign = await findRunningCampaign(app, params.slug);
  if (!campaign) return data(null, 404);
  const path = campaignPath(campaign);
  if (url.pathname !== path) throw redirect(path + url.search, 301);
  return data({
    campaign,
    now,
    ...(await listCampaignProducts(app, campaign, requestedPage(url.searchParams))),
  });
}

export default function Campaign({ loaderData }: Route.ComponentProps): ReactNode {
  const trail = [{ label: t("site:nav.campaigns"), to: href("/campaigns") }];
  if (!loaderData) {
    const title = t("site:campaigns.notFound");
    return (
      <Page name={title} trail={trail}>
        <PageMeta title={title} noindex />
        <EmptyState as="h1" icon={CalendarX} title={title} text={t("site:campaigns.notFoundText")}>
          <ButtonLink to={href("/campaigns")}>{t("site:campaigns.back")}</ButtonLink>
        </EmptyState>
      </Page>
    );
  }

  const { campaign } = loaderData;
  const summary = t("site:campaigns.summary", { period: formatPeriod(campaign), percent: campaign.percent });
  return (
    <Page name={campaign.title} trail={trail}>
      <PageMeta
        title={campaign.title}
        description={campaign.description || summary}
        image={campaign.picture}
        page={loaderData.paging.page}
      />
      <CampaignPage {...loaderData} />
    </Page>
  );
}
