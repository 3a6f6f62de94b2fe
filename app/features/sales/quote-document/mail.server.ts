import type { Reader } from "@database/connection";
import { PDF_TYPE } from "~/features/content/pdf/kept.server";
import { findQuote } from "~/features/sales/quotes/queries.server";
import {
  orderedRevision,
  pickedLines,
  quotePath,
  type Answer,
  type Quote,
} from "~/features/sales/quotes/quote";
import { totalText } from "~/features/sales/quotes/total-text";
import { contactSetting } from "~/features/settings/settings.server";
import { phoneKey } from "~/lib/phone.server";
import { inLanguage } from "~/locales/texts.server";
import { t } from "~/locales/translate";
import type { App } from "~/platform/app.server";
import type { Change } from "~/platform/changes.server";
import { defineAttachment } from "~/platform/mail/attachments.server";
import { defineCondition } from "~/platform/mail/conditions.server";
import { queueMail, type Mail } from "~/platform/mail/outbox.server";
import { given, joined } from "./document";
import { buildQuoteDocument } from "./document.server";
import { holds, offerStateOf, type Sent } from "./offer-state";
import { pdfOf } from "./pdf.server";

interface RevisionKey {
  quoteId: number;
  revision: number;
}

async function findSent(
  db: Reader,
  key: RevisionKey,
  now: number,
): Promise<{ quote: Quote; offer: Sent } | null> {
  const quote = await findQuote(db, { id: key.quoteId }, now);
  const offer = quote?.sent.find(({ revision }) => revision === key.revision);
  return quote && offer ? { quote, offer } : null;
}

/** For the mail that invites an answer. */
const offerIsOpen = defineCondition("offerIsOpen", async (db, key: RevisionKey, now) => {
  const sent = await findSent(db, key, now);
  return (
    sent !== null && sent.offer.id !== sent.quote.order?.revisionId && holds(sent.quote, sent.offer, now)
  );
});

const quotePdf = defineAttachment("quote", async (app, key: RevisionKey) => {
  const sent = await findSent(app.db.read, key, app.now());
  if (!sent) return null;
  const { quote, offer } = sent;
  const paper = await buildQuoteDocument(app.db.read, quote, offer, app.now());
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
  const key = { quoteId, revision };
  const { language } = await change.tx
    .selectFrom("quoteRevisions")
    .select("language")
    .where((where) => where.and(key))
    .executeTakeFirstOrThrow();
  await inLanguage(language, () => queueWorded(app, change, key, to));
}

async function queueWorded(app: App, change: Change, key: RevisionKey, to: string): Promise<void> {
  const { tx, at } = change;
  const sent = await findSent(tx, key, at);
  if (!sent) throw new Error(`Revision ${key.revision} of quote ${key.quoteId} has not been sent`);
  const { quote, offer } = sent;
  const isAccepted = offerStateOf(quote, offer, at) === "accepted";
  const { brand, number, marks, dates, total, salesperson, notice } = await buildQuoteDocument(
    tx,
    quote,
    offer,
    at,
  );
  const ordered = isAccepted ? null : orderedRevision(quote);
  const picked = pickedLines(offer.lines, offer.picks).map(({ label }) => label);
  const mail = await queueMail(app, change, {
    to,
    subject: t(ordered ? "mail:offer.amendmentSubject" : "mail:offer.subject", { brand, number }),
    paragraphs: [
      t("mail:offer.greeting", { name: offer.sending.customer.name }),
      t(`mail:offer.${isAccepted ? "acceptedText" : ordered ? "amendmentText" : "text"}`),
      ...(notice && !isAccepted ? [t("mail:offer.options")] : []),
      ...marks.map(({ word, text }) => `${word}: ${text}`),
    ],
    details: given([
      { label: t("paper:amendment.before"), value: ordered ? totalText(ordered) : "" },
      { label: t(offer.exportTerms ? "paper:sums.total" : "mail:offer.total"), value: total.value },
      { label: t("mail:offer.picks"), value: picked.join("\n") },
      ...dates,
      {
        label: t("paper:salesperson"),
        value: salesperson ? joined([salesperson.name, ...salesperson.lines]) : "",
      },
    ]),
    link: { label: t("mail:offer.open"), path: quotePath(quote.token) },
    replyTo: (await contactSetting.read(tx)).value.email || undefined,
    about: aboutCustomer(quote),
    attachment: quotePdf(key),
    onlyIf: [isAccepted ? answerStands({ ...key, answer: "accepted" }) : offerIsOpen(key)],
  });
  if (mail)
    await tx
      .insertInto("quoteMails")
      .values({ outboxId: mail.id, revisionId: offer.id, queuedAt: at })
      .execute();
}

export function aboutCustomer({ customer }: Quote): Mail["about"] {
  return { email: customer.email, phoneKey: phoneKey(customer.phone) };
}

/** For a mail about an answer, which a later revision, another kind of answer or a cancellation overtakes. */
export const answerStands = defineCondition(
  "answerStands",
  async (db, key: RevisionKey & { answer: Answer }, now) => {
    const sent = await findSent(db, key, now);
    return sent !== null && offerStateOf(sent.quote, sent.offer, now) === key.answer;
  },
);
