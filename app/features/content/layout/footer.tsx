import { Clock, LockKeyhole, MapPin } from "lucide-react";
import type { ReactNode } from "react";
import { SocialIcons } from "~/features/content/social/social-links";
import { BrandMark } from "~/features/settings/brand-mark";
import { ContactLinks } from "~/features/settings/contact-links";
import { LegalDetails } from "~/features/settings/legal-details";
import { useSite } from "~/features/settings/site";
import { href } from "~/lib/href";
import { t } from "~/locales/translate";
import { Link } from "~/ui/link";
import { own } from "~/ui/own";
import { CatalogueLink } from "./catalogue-link";
import { LanguageSwitch } from "./language-switch";
import { useNavigationLinks } from "./navigation";
import { OwnPageLinks } from "./own-page-links";

const LINK =
  "flex min-h-11 w-fit max-w-full items-center gap-2.5 py-1 hover:text-white hover:underline lg:min-h-8";

export function Footer(): ReactNode {
  const { brand, logo, contact, categories, unused } = useSite();
  return (
    <footer className="mt-16 bg-deep text-sm wrap-anywhere text-on-deep/85 [--focus-color:currentColor] lg:mt-24 print:hidden">
      <div className="page-width grid grid-cols-2 gap-x-6 gap-y-9 pt-12 pb-8 lg:grid-cols-[2fr_1fr_1fr_1.5fr] lg:pt-16">
        <div className="max-lg:col-span-2">
          <BrandMark
            name={brand.name}
            logo={logo}
            ground="dark"
            nameClassName="text-[1.75rem] text-on-deep"
          />
          {brand.tagline && <p className="mt-3">{own(brand.tagline)}</p>}
          <SocialIcons />
        </div>
        <Column title={t("site:footer.quickLinks")}>
          {useNavigationLinks()
            .slice(1)
            .map(({ to, label }) => (
              <Link key={to} to={href(to)} className={LINK}>
                {t(label)}
              </Link>
            ))}
          <OwnPageLinks inHeader={false} className={LINK} />
          {!unused.includes("faq") && (
            <Link to={href("/faq")} className={LINK}>
              {t("site:contact.footer.faq")}
            </Link>
          )}
          <Link to={href("/favorites")} className={LINK}>
            {t("site:favorites.title")}
          </Link>
          <Link to={href("/quote/paste")} className={LINK}>
            {t("site:basket.paste")}
          </Link>
          <CatalogueLink className={LINK} />
        </Column>
        {categories.length > 0 && (
          <Column title={t("categories")}>
            {categories.map(({ name, slug }) => (
              <Link key={slug} to={href("/category/:slug", { slug })} className={LINK}>
                {own(name)}
              </Link>
            ))}
          </Column>
        )}
        {(contact.phone || contact.email || contact.address || contact.workingHours) && (
          <Column title={t("site:nav.contact")} className="max-lg:col-span-2">
            <ContactLinks className={LINK} />
            {contact.address && <Detail icon={<MapPin size={15} />} text={contact.address} />}
            {contact.workingHours && <Detail icon={<Clock size={15} />} text={contact.workingHours} />}
          </Column>
        )}
      </div>
      <div className="page-width">
        <LegalDetails className="border-t border-on-deep/15 py-4 text-caption" />
        <div className="flex flex-wrap items-center gap-x-3 border-t border-on-deep/15 py-3 pr-12 text-caption">
          <p className="mr-3 min-w-0 max-sm:w-full max-sm:pt-2">
            {t("site:footer.rights", { brand: brand.name })}
          </p>
          <Link to={href("/privacy")} className={LINK}>
            {t("site:contact.footer.privacy")}
          </Link>
          <LanguageSwitch className={LINK} />
          {/* A full page load, so that the panel's code is fetched only by those who go there. */}
          <a
            href={href("/admin")}
            rel="nofollow"
            title={t("site:footer.admin")}
            aria-label={t("site:footer.admin")}
            className="icon-button hover:bg-white/10"
          >
            <LockKeyhole size={15} />
          </a>
        </div>
      </div>
    </footer>
  );
}

function Column({
  title,
  className,
  children,
}: {
  title: string;
  className?: string;
  children: ReactNode;
}): ReactNode {
  return (
    <div className={className}>
      <h2 className="mb-1.5 font-semibold text-on-deep lg:mt-2">{title}</h2>
      {children}
    </div>
  );
}

function Detail({ icon, text }: { icon: ReactNode; text: string }): ReactNode {
  return (
    <p className="flex gap-2.5 py-2 leading-6 whitespace-pre-line lg:py-1">
      <span className="mt-1">{icon}</span>
      {own(text)}
    </p>
  );
}
