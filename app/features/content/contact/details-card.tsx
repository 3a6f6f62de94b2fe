import { Clock, Mail, MapPin, Phone } from "lucide-react";
import type { ReactNode } from "react";
import { useSite } from "~/features/settings/site";
import { whatsAppLink } from "~/lib/links";
import { linesOf } from "~/lib/turkish-text";
import { t } from "~/locales/translate";
import { buttonClass } from "~/ui/button";
import { own } from "~/ui/own";
import { PlatformMark } from "~/ui/platform-mark";

export function DetailsCard(): ReactNode {
  const { contact, dial } = useSite();
  return (
    <section className="card flex min-w-0 flex-col p-5 sm:p-8">
      <h2 className="heading text-2xl">{t("site:contact.details")}</h2>
      <ul className="my-6 flex-1 space-y-5">
        {contact.address && (
          <Detail icon={<MapPin size={20} />} label={t("site:contact.address")}>
            <p className="whitespace-pre-line">{contact.address}</p>
          </Detail>
        )}
        {dial.phone && (
          <Detail icon={<Phone size={20} />} label={t("site:contact.phone")}>
            <a href={`tel:${dial.phone}`} className="link">
              {contact.phone}
            </a>
          </Detail>
        )}
        {dial.whatsapp && (
          <Detail
            icon={<PlatformMark platform="whatsapp" size={20} />}
            label={t("site:contact.platforms.whatsapp")}
          >
            {contact.whatsapp}
          </Detail>
        )}
        {contact.email && (
          <Detail icon={<Mail size={20} />} label={t("site:contact.email")}>
            <a href={`mailto:${contact.email}`} className="link">
              {contact.email}
            </a>
          </Detail>
        )}
        {contact.workingHours && (
          <Detail icon={<Clock size={20} />} label={t("site:contact.hours")}>
            {linesOf(contact.workingHours).map((text, index) => (
              <p key={index} className="text-balance">
                {own(text)}
              </p>
            ))}
          </Detail>
        )}
      </ul>
      <div className="flex flex-wrap gap-2.5">
        {dial.whatsapp && (
          <a
            href={whatsAppLink(dial.whatsapp)}
            target="_blank"
            rel="noreferrer"
            className={buttonClass("primary", "grow")}
          >
            <PlatformMark platform="whatsapp" />
            {t("site:contact.writeOnWhatsApp")}
          </a>
        )}
        {dial.phone && (
          <a href={`tel:${dial.phone}`} className={buttonClass("secondary", "grow")}>
            <Phone size={17} />
            {t("site:product.call")}
          </a>
        )}
      </div>
    </section>
  );
}

function Detail({
  icon,
  label,
  children,
}: {
  icon: ReactNode;
  label: string;
  children: ReactNode;
}): ReactNode {
  return (
    <li className="flex gap-4">
      <span className="flex size-11 shrink-0 items-center justify-center rounded-full bg-wash text-accent">
        {icon}
      </span>
      <div className="min-w-0">
        <h3 className="text-caption text-muted">{label}</h3>
        {children}
      </div>
    </li>
  );
}
