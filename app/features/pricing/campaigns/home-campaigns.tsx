import type { ReactNode } from "react";
import { t } from "~/locales/translate";
import { ButtonLink } from "~/ui/button";
import { own } from "~/ui/own";
import { campaignPath, type RunningCampaigns } from "./campaign";
import { CampaignPanel } from "./campaign-panel";
import { daysLeftText, formatPeriod } from "./period";

export function HomeCampaigns({ campaigns, now }: RunningCampaigns): ReactNode {
  if (campaigns.length === 0) return null;
  return (
    <section
      aria-label={t("site:nav.campaigns")}
      className="mt-14 space-y-4 lg:mt-22 lg:space-y-6 print:hidden"
    >
      {campaigns.map((campaign, index) => (
        <CampaignPanel key={campaign.id} campaign={campaign} mirrored={index % 2 === 1}>
          <p className="eyebrow">{t("site:campaigns.eyebrow", { left: daysLeftText(campaign, now) })}</p>
          <h2 className="heading mt-3 text-[1.75rem] lg:text-[2.5rem]">{own(campaign.title)}</h2>
          {campaign.description && (
            <p className="mt-4 line-clamp-3 text-muted">{own(campaign.description)}</p>
          )}
          <p className="mt-3 text-sm font-medium">
            {t("site:price.percentOff", { percent: campaign.percent })} · {formatPeriod(campaign)}
          </p>
          <ButtonLink
            to={campaignPath(campaign)}
            variant="onPhoto"
            aria-label={`${t("site:campaigns.view")}: ${campaign.title}`}
            className="mt-6"
          >
            {t("site:campaigns.view")}
          </ButtonLink>
        </CampaignPanel>
      ))}
    </section>
  );
}
