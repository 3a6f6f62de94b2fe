import { findQuote } from "~/features/quotes/queries.server";
import { quotePath, type Quote } from "~/features/quotes/quote";
import { contactSetting } from "~/features/settings/settings.server";
import { phoneKey } from "~/lib/phone.server";
import { t } from "~/locales/translate";
import type { App } from "~/platform/app.server";
import type { Change } from "~/platform/changes.server";
import { defineAttachment } from "~/platform/mail/attachments.server";
import { queueMail, type Mail } from "~/platform/mail/outbox.server";
import { paperOf } from "./paper.server";
import { PDF_TYPE, pdfOf } from "./pdf.server";

const quotePdf = defineAttachment("quote", async (app, input: { quoteId: number; revision: number }) => {
  const quote = await findQuote(app.db.read, { id: input.quoteId }, app.now());
  const offer = quote?.sent.find(({ revision }) => revision === input.revision);
  if (!quote || !offer) return null;
  const paper = await paperOf(app.db.read, quote, offer, app.now());
  return { filename: paper.fileName, contentType: PDF_TYPE, content: await pdfOf(app, paper) };
});

/** Mails a sent revision, so call it after `freezeDraft`. The PDF is made when the mail leaves. */
export async function queueQuoteMail(
  app: App,
  change: Change,
  quoteId: number,
  revision: number,
  to: string,
): Promise<void> {
  const { tx, at } = change;
  const quote = await findQuote(tx, { id: quoteId }, at);
  const offer = quote?.sent.find((sent) => sent.revision === revision);
  if (!quote || !offer) throw new Error(`Revision ${revision} of quote ${quoteId} has not been sent`);
  const { brand, number, marks, dates, total } = await paperOf(tx, quote, offer, at);
  await queueMail(app, change, {
    to,
    subject: t("mail:offer.subject", { brand, number }),
    paragraphs: [
      t("mail:offer.greeting", { name: offer.sending.customer.name }),
      t("mail:offer.text"),
      ...marks.map(({ word, text }) => `${word}: ${text}`),
    ],
    details: [{ label: t("mail:offer.total"), value: total.value }, ...dates],
    link: { label: t("mail:offer.open"), path: quotePath(quote.token) },
    replyTo: (await contactSetting.read(tx)).value.email || undefined,
    about: aboutCustomer(quote),
    attachment: quotePdf({ quoteId, revision }),
  });
}

export function aboutCustomer({ customer }: Quote): Mail["about"] {
  return { email: customer.email, phoneKey: phoneKey(customer.phone) };
}
