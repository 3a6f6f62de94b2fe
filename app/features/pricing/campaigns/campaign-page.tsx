import { ArrowDown, Check } from "lucide-react";
import type { ReactNode } from "react";
import { ProductGrid } from "~/features/catalogue/listing/product-grid";
import { imageAddress, useOrigin } from "~/features/content/seo/page-meta";
import { ContactLinks } from "~/features/settings/contact-links";
import { formatLongDate } from "~/lib/dates";
import { href } from "~/lib/href";
import { formatNumber } from "~/lib/numbers";
import { t } from "~/locales/translate";
import { PhotoBadge } from "~/ui/badge";
import { buttonClass, ButtonLink } from "~/ui/button";
import { DetailList } from "~/ui/detail-list";
import { own } from "~/ui/own";
import { Pagination } from "~/ui/pagination";
import { Section } from "~/ui/section";
import { ShareButtons } from "~/ui/share-buttons";
import { titleSize } from "~/ui/title-size";
import { campaignPath, type PublicCampaign } from "./campaign";
import { CampaignPanel } from "./campaign-panel";
import { CampaignTags } from "./campaign-tags";
import { Countdown } from "./countdown";
import type { CampaignProducts } from "./public.server";

const PRODUCTS_ANCHOR = "urunler";

export interface CampaignPageData extends CampaignProducts {
  campaign: PublicCampaign;
  now: number;
}

export function CampaignPage({ campaign, now, products, paging }: CampaignPageData): ReactNode {
  return (
    <>
      <CampaignPanel campaign={campaign} priority>
        <p className="flex flex-wrap items-center gap-2">
          <PhotoBadge tone="accent">{t("site:price.percentOff", { percent: campaign.percent })}</PhotoBadge>
        </p>
        <h1 className={`heading mt-4 ${titleSize(campaign.title, "text-[2rem] lg:text-[2.5rem]")}`}>
          {own(campaign.title)}
        </h1>
        {campaign.description && (
          <p className="mt-4 whitespace-pre-line text-muted">{own(campaign.description)}</p>
        )}
        <CampaignTags campaign={campaign} className="mt-4" />
        <a href={`#${PRODUCTS_ANCHOR}`} className={buttonClass("onPhoto", "mt-6")}>
          {t("site:campaigns.seeProducts")}
          <ArrowDown size={18} />
        </a>
      </CampaignPanel>

      {/* Only on the first page: pagination scrolls to the top, and later pages should start with the products. */}
      {paging.page === 1 && <Terms campaign={campaign} now={now} />}

      <div id={PRODUCTS_ANCHOR}>
        <Section
          eyebrow={t("productCount", { total: formatNumber(paging.total) })}
          title={t("site:campaigns.products")}
        >
          <ProductGrid products={products} layout="four" />
          <Pagination paging={paging} />
        </Section>
      </div>
      <HelpBox />
    </>
  );
}

function Terms({ campaign, now }: Pick<CampaignPageData, "campaign" | "now">): ReactNode {
  const origin = useOrigin();
  return (
    <div className="mt-4 grid gap-x-12 gap-y-10 lg:mt-12 lg:grid-cols-3">
      <div className="card min-w-0 self-start p-5 lg:order-last">
        <Countdown period={campaign} serverNow={now} />
        <h2 className="mt-5 mb-3 border-t pt-5 font-semibold print:hidden">{t("site:campaigns.share")}</h2>
        <ShareButtons
          address={origin + campaignPath(campaign)}
          title={campaign.title}
          imageAddress={campaign.picture ? imageAddress(origin, campaign.picture) : undefined}
        />
      </div>
      <div className="grid gap-x-12 gap-y-10 md:auto-cols-fr md:grid-flow-col lg:col-span-2 lg:pt-4">
        <section className="min-w-0">
          <h2 className="heading mb-2 text-2xl">{t("site:campaigns.facts")}</h2>
          <DetailList
            details={[
              [t("site:campaigns.firstDay"), formatLongDate(campaign.startsAt)],
              [t("site:campaigns.lastDay"), formatLongDate(campaign.endsAt - 1)],
              [t("site:campaigns.rate"), t("site:campaigns.percent", { percent: campaign.percent })],
            ]}
          />
        </section>
        {campaign.conditions.length > 0 && (
          <section className="min-w-0">
            <h2 className="heading mb-5 text-2xl">{t("site:campaigns.conditions")}</h2>
            <ul className="space-y-2.5">
              {campaign.conditions.map((condition, index) => (
                <li key={index} className="flex gap-2.5">
                  <Check size={18} className="mt-0.75 text-success" />
                  <span className="min-w-0">{own(condition)}</span>
                </li>
              ))}
            </ul>
          </section>
        )}
      </div>
    </div>
  );
}

function HelpBox(): ReactNode {
  return (
    <section className="card mt-14 flex flex-wrap items-center justify-between gap-x-10 gap-y-4 p-5 sm:p-8 lg:mt-22 print:hidden">
      <div>
        <h2 className="heading text-2xl">{t("site:campaigns.help")}</h2>
        <p className="mt-2 text-muted">{t("site:campaigns.helpText")}</p>
      </div>
      <div className="flex min-w-0 flex-wrap items-center gap-x-6 gap-y-1">
        <ContactLinks className="flex min-h-11 min-w-0 items-center gap-2 text-sm hover:text-accent" />
        <ButtonLink to={href("/contact")} className="max-sm:mt-2 max-sm:w-full">
          {t("site:campaigns.contact")}
        </ButtonLink>
      </div>
    </section>
  );
}
