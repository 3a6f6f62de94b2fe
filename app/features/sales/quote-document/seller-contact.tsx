import "~/locales/offer-texts.client";
import type { ReactNode } from "react";
import { ContactLinks } from "~/features/settings/contact-links";
import { useSite } from "~/features/settings/site";
import { whatsAppLink } from "~/lib/links";
import { t } from "~/locales/translate";
import { PlatformMark } from "~/ui/platform-mark";

const LINK = "link flex min-h-11 items-center gap-2";

/** Today's details, which may be newer than the document's. */
export function SellerContact({ message }: { message?: string }): ReactNode {
  const { contact, dial } = useSite();
  if (!dial.phone && !dial.whatsapp && !contact.email) return null;
  return (
    <section className="card p-5 pb-3 text-sm print:hidden">
      <h2 className="heading mb-1 text-xl">{t("offer:questions")}</h2>
      <ContactLinks className={LINK} />
      {dial.whatsapp && (
        <a href={whatsAppLink(dial.whatsapp, message)} target="_blank" rel="noreferrer" className={LINK}>
          <PlatformMark platform="whatsapp" size={15} />
          {t("site:contact.writeOnWhatsApp")}
        </a>
      )}
    </section>
  );
}
