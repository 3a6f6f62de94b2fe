import { BadgePercent } from "lucide-react";
import type { ReactNode } from "react";
import { Page, PageTitle } from "~/features/content/layout/page";
import { PageMeta } from "~/features/content/seo/page-meta";
import type { RunningCampaigns } from "~/features/pricing/campaigns/campaign";
import { CampaignCards } from "~/features/pricing/campaigns/campaign-cards";
import { listRunningCampaigns } from "~/features/pricing/campaigns/public.server";
import { NewsletterBlock } from "~/features/sales/newsletter/newsletter-block";
import { consentWording } from "~/features/sales/newsletter/queries.server";
import type { Wording } from "~/lib/forms";
import { href } from "~/lib/href";
import type { RouteHandle } from "~/lib/route-handle";
import { t } from "~/locales/translate";
import { appContext } from "~/platform/context.server";
import { ButtonLink } from "~/ui/button";
import { EmptyState } from "~/ui/empty-state";
import type { Route } from "./+types/campaigns";

const SECTION_TITLE = "heading text-2xl sm:text-[1.75rem]";

export const handle: RouteHandle = { cache: "untilChange" };

export async function loader({
  context,
}: Route.LoaderArgs): Promise<RunningCampaigns & { wording: Wording }> {
  const app = context.get(appContext);
  return { ...(await listRunningCampaigns(app)), wording: await consentWording(app) };
}

export default function Campaigns({
  loaderData: { campaigns, now, wording },
}: Route.ComponentProps): ReactNode {
  const title = t("site:nav.campaigns");
  const featured = campaigns.filter((campaign) => campaign.featured);
  const endingFirst = [...campaigns].sort((a, b) => a.endsAt - b.endsAt);
  return (
    <Page name={title}>
      <PageMeta title={title} description={t("site:campaigns.description")} image={campaigns[0]?.picture} />
      <PageTitle>{title}</PageTitle>
      {campaigns.length === 0 ? (
        <EmptyState icon={BadgePercent} title={t("site:campaigns.none")} text={t("site:campaigns.noneText")}>
          <ButtonLink to={href("/products")}>{t("site:exploreProducts")}</ButtonLink>
        </EmptyState>
      ) : (
        <>
          <p className="mt-2 text-muted lg:mt-3 lg:text-lg">{t("site:campaigns.description")}</p>
          <div className="mt-8 space-y-14 lg:mt-10 lg:space-y-18">
            {featured.length > 0 && (
              <section className="space-y-5">
                <h2 className={SECTION_TITLE}>{t("site:campaigns.featured")}</h2>
                <CampaignCards campaigns={featured} now={now} featured />
              </section>
            )}
            <section className="space-y-5">
              <div className="flex flex-wrap items-baseline gap-x-3">
                <h2 className={SECTION_TITLE}>{t("site:campaigns.running")}</h2>
                <p className="text-sm text-muted">{t("site:campaigns.count", { total: campaigns.length })}</p>
              </div>
              <CampaignCards campaigns={endingFirst} now={now} />
            </section>
          </div>
        </>
      )}
      <NewsletterBlock wording={wording} className="mt-14 lg:mt-18" />
    </Page>
  );
}
