import { clsx } from "clsx";
import { ExternalLink, Mail } from "lucide-react";
import type { ReactNode } from "react";
import { ContactButtons } from "~/features/sales/inbox/message-actions";
import type { CustomerDetails } from "~/features/sales/quotes/quote";
import { href } from "~/lib/href";
import { whatsAppLink } from "~/lib/links";
import { t } from "~/locales/translate";
import { buttonClass } from "~/ui/button";
import { PlatformMark } from "~/ui/platform-mark";
import { DialogLink } from "~/ui/route-dialog";
import { LinkField } from "~/ui/share-buttons";
import type { QuoteDetails } from "./details.server";
import { Facts } from "./facts";
import { MailHistory } from "./mail-history";

export function ContactRow({ details, className }: { details: QuoteDetails; className: string }): ReactNode {
  const {
    quote: { customer },
    opening,
  } = details;
  return (
    <div className={clsx("flex flex-wrap gap-2 *:px-2.5 *:text-sm empty:hidden", className)}>
      <ContactButtons contact={{ ...customer, dial: details.dial }} opening={opening} labelled />
    </div>
  );
}

export function CustomerCard({
  details,
  children,
}: {
  details: QuoteDetails;
  children: ReactNode;
}): ReactNode {
  return (
    <section className="card space-y-4 p-4 sm:px-6">
      <h2 className="font-semibold">{t("admin:quotes.details.customer")}</h2>
      <ContactRow details={details} className="max-xl:hidden" />
      <CustomerFacts customer={details.quote.customer} />
      {children}
    </section>
  );
}

export function CustomerFacts({ customer }: { customer: CustomerDetails }): ReactNode {
  const { name, company, phone, email, city, address, taxOffice, taxNumber } = customer;
  return (
    <Facts
      facts={[
        [t("admin:quotes.fields.name"), name],
        [t("admin:quotes.fields.company"), company],
        [t("admin:quotes.fields.phone"), phone],
        [t("admin:quotes.fields.email"), email],
        [t("admin:quotes.fields.address"), address],
        [t("admin:quotes.fields.city"), city],
        [t("admin:quotes.fields.tax_office"), taxOffice],
        [t("admin:quotes.fields.tax_number"), taxNumber],
      ]}
    />
  );
}

/** Without a number to dial, WhatsApp asks whom to send it to. */
export function ShareCard({
  quote,
  link,
  message,
  dial,
  isMailOn,
  standing,
  isMailable,
  mails,
}: QuoteDetails): ReactNode {
  const { id, status } = quote;
  if (!link || !message) return null;
  return (
    <section className="card space-y-3 p-4 sm:px-6">
      <div>
        <h2 className="font-semibold">{t("admin:quotes.share.title")}</h2>
        <p className="mt-0.5 text-caption text-muted">
          {t(`admin:quotes.share.${isMailable && standing !== "accepted" ? "text" : "settledText"}`)}
        </p>
      </div>
      <div className="flex flex-wrap gap-2 max-sm:*:grow">
        <a
          href={whatsAppLink(dial ?? "", message)}
          target="_blank"
          rel="noreferrer"
          className={buttonClass(status === "sent" || standing === "open" ? "primary" : "secondary")}
        >
          <PlatformMark platform="whatsapp" size={18} />
          {t("admin:quotes.share.whatsapp")}
        </a>
        {isMailOn && isMailable && (
          <DialogLink to={href("/admin/quotes/:id/mail", { id })} className={buttonClass("secondary")}>
            <Mail size={18} />
            {t("admin:quotes.mail.title")}
          </DialogLink>
        )}
      </div>
      <div className="flex gap-1">
        <LinkField address={link} label={t("admin:quotes.share.link")} className="truncate" />
        <a
          href={link}
          target="_blank"
          rel="noreferrer"
          title={t("admin:quotes.share.open")}
          aria-label={t("admin:quotes.share.open")}
          className="icon-button"
        >
          <ExternalLink size={18} />
        </a>
      </div>
      <MailHistory mails={mails} isMailOn={isMailOn} />
      {!isMailOn && isMailable && <p className="text-caption text-muted">{t("admin:quotes.mail.off")}</p>}
    </section>
  );
}
