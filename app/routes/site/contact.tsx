import { MapPin } from "lucide-react";
import type { ReactNode } from "react";
import { DetailsCard } from "~/features/contact/details-card";
import { LocationCard } from "~/features/contact/location-card";
import { FurnitureStoreData } from "~/features/contact/store-data";
import { PageMeta } from "~/features/seo/page-meta";
import { useSite } from "~/features/settings/site";
import { Page, PageTitle } from "~/features/site-frame/page";
import { SocialBlock } from "~/features/social/social-links";
import { t } from "~/locales/translate";
import { ButtonLink } from "~/ui/button";
import { EmptyState } from "~/ui/empty-state";

export default function Contact(): ReactNode {
  const { brand, contact } = useSite();
  const title = t("site:nav.contact");
  return (
    <Page name={title}>
      <PageMeta title={title} description={t("site:contact.description", { brand: brand.name })} />
      <FurnitureStoreData />
      <PageTitle>{title}</PageTitle>
      {/* The editor requires all the details together, so a site has either all of them or none. */}
      {contact.address ? (
        <>
          <p className="mt-3 text-muted">{t("site:contact.intro")}</p>
          <div className="mt-6 grid gap-4 lg:mt-9 lg:grid-cols-[2fr_3fr] lg:gap-6">
            <DetailsCard />
            <LocationCard />
          </div>
        </>
      ) : (
        <EmptyState icon={MapPin} title={t("site:contact.empty")} text={t("site:contact.emptyText")}>
          <ButtonLink to="/products">{t("site:exploreProducts")}</ButtonLink>
        </EmptyState>
      )}
      <SocialBlock />
    </Page>
  );
}
