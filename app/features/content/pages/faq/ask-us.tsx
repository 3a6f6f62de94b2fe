import { ArrowRight } from "lucide-react";
import type { ReactNode } from "react";
import { useSite } from "~/features/settings/site";
import { href } from "~/lib/href";
import { whatsAppLink } from "~/lib/links";
import { t } from "~/locales/translate";
import { ButtonLink, buttonClass } from "~/ui/button";
import { PlatformMark } from "~/ui/platform-mark";

export function AskUs({ title }: { title: string }): ReactNode {
  const { whatsapp } = useSite().dial;
  return (
    <section className="flex flex-wrap items-center justify-between gap-x-10 gap-y-6 rounded-xl bg-wash p-6 sm:p-10 lg:p-14 print:hidden">
      <div>
        <h2 className="heading text-[1.75rem] sm:text-4xl">{title}</h2>
        <p className="mt-2 text-muted">{t("site:pages.faq.askText")}</p>
      </div>
      <div className="flex flex-wrap gap-3 max-sm:w-full max-sm:flex-col">
        <ButtonLink to={href("/contact")}>
          {t("site:pages.faq.contact")}
          <ArrowRight size={18} />
        </ButtonLink>
        {whatsapp && (
          <a
            href={whatsAppLink(whatsapp)}
            target="_blank"
            rel="noreferrer"
            className={buttonClass("secondary")}
          >
            <PlatformMark platform="whatsapp" />
            {t("site:contact.writeOnWhatsApp")}
          </a>
        )}
      </div>
    </section>
  );
}
