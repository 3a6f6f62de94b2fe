import { clsx } from "clsx";
import { ArrowRight, CalendarDays } from "lucide-react";
import type { ReactNode } from "react";
import { t } from "~/locales/translate";
import { PhotoBadge } from "~/ui/badge";
import { Link } from "~/ui/link";
import { own } from "~/ui/own";
import { campaignPath, type PublicCampaign, type RunningCampaigns } from "./campaign";
import { ON_DEEP } from "./campaign-panel";
import { CampaignPhoto } from "./campaign-photo";
import { CampaignTags } from "./campaign-tags";
import { daysLeftText, formatPeriod } from "./period";

export function CampaignCards({
  campaigns,
  now,
  featured = false,
}: RunningCampaigns & { featured?: boolean }): ReactNode {
  const wide = campaigns.length === 1;
  return (
    <ul
      className={clsx(
        "grid gap-4 sm:gap-6",
        !wide && "sm:grid-cols-2",
        campaigns.length > 2 && "lg:grid-cols-3",
      )}
    >
      {campaigns.map((campaign) => (
        <CampaignCard key={campaign.id} {...{ campaign, now, featured, wide }} />
      ))}
    </ul>
  );
}

interface CardProps {
  campaign: PublicCampaign;
  now: number;
  featured: boolean;
  /** A campaign that stands alone takes the whole row. */
  wide: boolean;
}

function CampaignCard({ campaign, now, featured, wide }: CardProps): ReactNode {
  return (
    <li
      className={clsx(
        "group relative flex min-w-0 flex-col overflow-hidden rounded-xl outline-offset-2 outline-ink has-focus-visible:outline-2",
        featured ? ON_DEEP : "card",
        wide && "md:flex-row",
      )}
    >
      <CampaignPhoto
        campaign={campaign}
        sizes={
          wide
            ? "(min-width: 768px) 750px, 100vw"
            : "(min-width: 1344px) 630px, (min-width: 640px) 50vw, 100vw"
        }
        priority={featured}
        className={clsx(
          "aspect-3/2 shrink-0",
          wide ? "md:aspect-auto md:min-h-80 md:w-1/2 lg:min-h-105 lg:w-[57.5%]" : "max-h-80 w-full",
        )}
      >
        <p className="absolute top-3 left-3 flex">
          <PhotoBadge tone="accent">{t("site:price.percentOff", { percent: campaign.percent })}</PhotoBadge>
        </p>
      </CampaignPhoto>
      <div className={clsx("flex min-w-0 flex-1 flex-col p-5", wide && "justify-center md:p-8 xl:p-14")}>
        <p className="eyebrow">{daysLeftText(campaign, now)}</p>
        <h3 className={clsx("heading mt-2.5 text-2xl", wide && "lg:text-[2.5rem]")}>
          <Link to={campaignPath(campaign)} className="outline-none after:absolute after:inset-0">
            {own(campaign.title)}
          </Link>
        </h3>
        {campaign.description && <p className="mt-3 line-clamp-3 text-muted">{own(campaign.description)}</p>}
        <p className="mt-3 flex items-center gap-2 text-sm">
          <CalendarDays size={16} />
          {formatPeriod(campaign)}
        </p>
        <CampaignTags campaign={campaign} className="mt-4" />
        <p
          aria-hidden
          className={clsx(
            "flex items-center gap-2 pt-5 font-semibold group-hover:text-accent",
            !wide && "mt-auto",
          )}
        >
          {t("site:campaigns.view")}
          <ArrowRight size={16} />
        </p>
      </div>
    </li>
  );
}
