import { clsx } from "clsx";
import { ExternalLink, Mail } from "lucide-react";
import type { ReactNode } from "react";
import { ContactButtons } from "~/features/sales/inbox/message-actions";
import type { Customer } from "~/features/sales/quotes/quote";
import { SettingCard } from "~/features/settings/setting-card";
import { useCanEdit } from "~/features/users/use-user";
import { whatsAppLink } from "~/lib/links";
import { t } from "~/locales/translate";
import { buttonClass } from "~/ui/button";
import { PlatformMark } from "~/ui/platform-mark";
import { DialogLink } from "~/ui/route-dialog";
import { deskPath } from "./desk";
import type { QuoteDetails } from "./details.server";
import { Facts } from "./facts";
import { MailHistory } from "./mail-history";

export function ContactRow({ details, className }: { details: QuoteDetails; className: string }): ReactNode {
  const { customer, number } = details.quote;
  const about = number ? "offer" : "request";
  const opening = {
    greeting: t(`admin:quoteDesk.details.opening.${about}.greeting`, {
      name: customer.name,
      number: number ?? "",
    }),
    subject: t(`admin:quoteDesk.details.opening.${about}.subject`, { number: number ?? "" }),
  };
  return (
    <div className={clsx("flex flex-wrap gap-2 *:px-2.5 *:text-sm empty:hidden", className)}>
      <ContactButtons contact={{ ...customer, dial: details.dial }} opening={opening} labelled />
    </div>
  );
}

export function CustomerCard(details: QuoteDetails): ReactNode {
  return (
    <section className="card space-y-4 p-4 sm:px-6">
      <h2 className="font-semibold">{t("admin:quoteDesk.details.customer")}</h2>
      <ContactRow details={details} className="max-xl:hidden" />
      <CustomerFacts customer={details.quote.customer} />
    </section>
  );
}

export function CustomerFacts({ customer }: { customer: Customer }): ReactNode {
  const { name, company, phone, email, city, address, taxOffice, taxNumber } = customer;
  return (
    <Facts
      facts={[
        [t("admin:quoteDesk.fields.name"), name],
        [t("admin:quoteDesk.fields.company"), company],
        [t("admin:quoteDesk.fields.phone"), phone],
        [t("admin:quoteDesk.fields.email"), email],
        [t("admin:quoteDesk.fields.address"), address],
        [t("admin:quoteDesk.fields.city"), city],
        [t("admin:quoteDesk.fields.tax_office"), taxOffice],
        [t("admin:quoteDesk.fields.tax_number"), taxNumber],
      ]}
    />
  );
}

export function FollowUpCard({ quote, assignee }: QuoteDetails): ReactNode {
  return (
    <SettingCard
      title={t("admin:quoteDesk.followUp.title")}
      text={t("admin:quoteDesk.followUp.text")}
      editPath={useCanEdit() ? `${deskPath(quote.id)}/notes` : null}
    >
      <Facts
        facts={[
          [t("admin:quoteDesk.fields.assignee"), assignee ?? t("admin:quoteDesk.followUp.nobody")],
          [t("admin:quoteDesk.fields.private_notes"), quote.privateNotes],
        ]}
      />
    </SettingCard>
  );
}

/** Without a number to dial, WhatsApp asks whom to send it to. */
export function ShareCard({
  quote,
  link,
  dial,
  isMailOn,
  standing,
  isMailable,
  mails,
}: QuoteDetails): ReactNode {
  const { id, number, customer, status } = quote;
  if (!link || !number || !standing || standing === "superseded") return null;
  const message = t(`admin:quoteDesk.share.messages.${standing}`, { name: customer.name, number, link });
  return (
    <section className="card space-y-3 p-4 sm:px-6">
      <div>
        <h2 className="font-semibold">{t("admin:quoteDesk.share.title")}</h2>
        <p className="mt-0.5 text-caption text-muted">
          {t(`admin:quoteDesk.share.${isMailable && standing !== "accepted" ? "text" : "settledText"}`)}
        </p>
      </div>
      <div className="flex flex-wrap gap-2 max-sm:*:grow">
        <a
          href={whatsAppLink(dial ?? "", message)}
          target="_blank"
          rel="noreferrer"
          className={buttonClass(status === "sent" ? "primary" : "secondary")}
        >
          <PlatformMark platform="whatsapp" size={18} />
          {t("admin:quoteDesk.share.whatsapp")}
        </a>
        {isMailOn && isMailable && (
          <DialogLink to={`${deskPath(id)}/mail`} className={buttonClass("secondary")}>
            <Mail size={18} />
            {t("admin:quoteDesk.mail.title")}
          </DialogLink>
        )}
      </div>
      <div className="flex gap-1">
        <input
          readOnly
          value={link}
          aria-label={t("admin:quoteDesk.share.link")}
          onFocus={({ target }) => target.select()}
          className="control truncate"
        />
        <a
          href={link}
          target="_blank"
          rel="noreferrer"
          title={t("admin:quoteDesk.share.open")}
          aria-label={t("admin:quoteDesk.share.open")}
          className="icon-button"
        >
          <ExternalLink size={18} />
        </a>
      </div>
      <MailHistory mails={mails} isMailOn={isMailOn} />
      {!isMailOn && isMailable && <p className="text-caption text-muted">{t("admin:quoteDesk.mail.off")}</p>}
    </section>
  );
}
