import { listAttachments } from "~/features/sales/attachments/queries.server";
import { restoreCustomer } from "~/features/sales/customers/linking.server";
import { queueQuoteMail } from "~/features/sales/quote-document/mail.server";
import { currentRevision, holds } from "~/features/sales/quote-document/offer-state";
import { recordAnswer } from "~/features/sales/quotes/answers.server";
import { untranslatedTexts } from "~/features/sales/quotes/facts.server";
import { usualFollowUpDay } from "~/features/sales/quotes/follow-up-day";
import type { LostReason } from "~/features/sales/quotes/loss";
import {
  orderedRevision,
  type CustomerDetails,
  type Offer,
  type Quote,
  type QuoteLine,
  type Reply,
  type Salesperson,
} from "~/features/sales/quotes/quote";
import { totalsOf } from "~/features/sales/quotes/totals";
import { expiryOf, freezeDraft, presentParties, writeRevision } from "~/features/sales/quotes/writes.server";
import { dayOf } from "~/lib/dates";
import type { Picture } from "~/lib/picture";
import { t } from "~/locales/translate";
import type { App } from "~/platform/app.server";
import type { Activity, Actor, Change } from "~/platform/changes.server";
import { isMailOn } from "~/platform/mail/account.server";
import { Refusal, requireRecord } from "~/platform/refusal";
import { picturesOf } from "./details.server";
import { lostVariants, offerToSend, type Repricing } from "./offers.server";
import { awaitsAnswer, draftRevision, isOpenOffer, openReplies, sendingProblem } from "./quote-rules";
import { asShown, staleRefusal, storedQuote, unlocked } from "./writes.server";

export interface SendOrder {
  version: number;
  /** The total that was on the screen. A re-issue follows the catalogue, which the version knows nothing of. */
  totalKurus: number;
  mailTo: string | null;
  prices: Repricing;
  /** Null for no reminder. Left out, it is the usual day. */
  followUpOn?: string | null;
}

export interface RecordedAnswer {
  version: number;
  answer: "accepted" | "declined";
  note: string;
  picks?: number[];
  reason?: LostReason | null;
}

export interface SendingPreview {
  id: number;
  version: number;
  revision: number;
  customer: CustomerDetails;
  salesperson: Salesperson | null;
  offer: Offer;
  expiresAt: number;
  /** For a re-issue: the lines as they were last sent. */
  expired: QuoteLine[] | null;
  /** For a change to an order: the total in force. */
  orderedKurus: number | null;
  /** By line. */
  lostVariants: boolean[];
  prices: Repricing;
  /** For a re-issue: the catalogue differs from a price or KDV rate that was set by hand. */
  hasPriceChoice: boolean;
  /** What the buyer has said about the last revision. */
  replies: Reply[];
  pictures: Picture[];
  /** The seller's files that the buyer will see with it. */
  fileNames: string[];
  isSample: boolean;
  /** The seller lacks details that a buyer needs to know who is making the offer. */
  isAnonymous: boolean;
  hasIban: boolean;
  /** The buyer can still accept the last revision. */
  isOpen: boolean;
  /** For an English quote: the products that it would name in Turkish. */
  untranslated: string[];
  isMailOn: boolean;
  today: string;
  followUpOn: string;
}

/** Null when there is nothing to send. */
export async function previewSending(
  app: App,
  quote: Quote,
  prices: Repricing = "kept",
  senderId: number | null = null,
): Promise<SendingPreview | null> {
  const db = app.db.read;
  const offer = await offerToSend(db, quote, app.now(), prices);
  const other = await offerToSend(db, quote, app.now(), prices === "kept" ? "catalogue" : "kept");
  if (!offer || !other) return null;
  const { seller, salesperson = null } = (await presentParties(db, quote, offer.currency, senderId)).parties;
  const ordered = orderedRevision(quote);
  return {
    id: quote.id,
    version: quote.version,
    revision: draftRevision(quote),
    customer: quote.customer,
    salesperson,
    offer,
    expiresAt: expiryOf(app.now(), offer.validDays),
    expired: quote.draft ? null : (quote.sent.at(-1)?.lines ?? null),
    orderedKurus: ordered && totalsOf(ordered.lines, ordered.discount).totalKurus,
    lostVariants: await lostVariants(db, offer, app.now()),
    prices,
    hasPriceChoice: offer.lines.some(
      ({ unitKurus, vatPercent }, index) =>
        unitKurus !== other.lines[index]?.unitKurus || vatPercent !== other.lines[index].vatPercent,
    ),
    replies: openReplies(quote),
    pictures: await picturesOf(db, [offer]),
    fileNames: (await listAttachments(db, { id: quote.id }))
      .filter(({ reach }) => reach === "waiting" || reach === "shown")
      .map(({ name }) => name),
    isSample: seller.isSample,
    hasIban: seller.iban !== "",
    isOpen: isOpenOffer(quote),
    untranslated: offer.language === "en" ? await untranslatedTexts(db, offer) : [],
    isAnonymous: !seller.tradeName || !seller.address || !seller.taxNumber,
    isMailOn: await isMailOn(app),
    today: dayOf(app.now()),
    followUpOn: usualFollowUpDay(dayOf(app.now())),
  };
}

/** Sends the draft, or re-issues an expired quote. The activity's label is the quote's number. */
export function sendQuote(app: App, actor: Actor, id: number, order: SendOrder): Promise<Activity> {
  return app.changes.commit(actor, (change) => writeSending(app, change, actor, id, order));
}

export async function writeSending(
  app: App,
  change: Change,
  actor: Actor,
  id: number,
  order: SendOrder,
): Promise<Activity> {
  const quote = asShown(order.version, unlocked(await storedQuote(change, id)));
  const offer = await offerToSend(change.tx, quote, change.at, order.prices);
  if (!offer) throw new Refusal(t("admin:quotes.send.nothing"));
  const problem = sendingProblem(offer);
  if (problem) throw new Refusal(problem);
  if (totalsOf(offer.lines, offer.discount).totalKurus !== order.totalKurus) throw staleRefusal();

  const revision = draftRevision(quote);
  if (!quote.draft) await writeRevision(change, id, revision, offer);
  const draft = quote.draft ?? requireRecord((await storedQuote(change, id)).draft);
  const number = await freezeDraft(change, quote, draft, actor.source === "panel" ? actor.userId : null);
  const { followUpOn = usualFollowUpDay(dayOf(change.at)) } = order;
  await change.tx.updateTable("quotes").set({ followUpOn }).where("id", "=", id).execute();
  if (order.mailTo) {
    await requireMail(app);
    await queueQuoteMail(app, change, id, revision, order.mailTo);
  }
  return { action: quote.draft ? "quotes.sent" : "quotes.reissued", subjectId: id, label: number };
}

/** Mails the revision that the buyer's link shows. */
export function mailQuote(app: App, actor: Actor, id: number, to: string): Promise<Activity> {
  return app.changes.commit(actor, async (change) => {
    await requireMail(app);
    const quote = await storedQuote(change, id);
    const { number } = quote;
    const current = currentRevision(quote, change.at);
    if (!current || !number) throw new Refusal(t("admin:quotes.mail.unsent"));
    if (!holds(quote, current, change.at)) throw new Refusal(t("admin:quotes.mail.lapsed"));
    await queueQuoteMail(app, change, id, current.revision, to);
    return { action: "quotes.mailed", subjectId: id, label: number };
  });
}

async function requireMail(app: App): Promise<void> {
  if (!(await isMailOn(app))) throw new Refusal(t("admin:quotes.mail.off"));
}

/** An answer that was given by phone. It follows any change requests, and ends the work on a draft. */
export function noteAnswer(
  app: App,
  actor: Actor,
  id: number,
  { version, answer, note, picks, reason }: RecordedAnswer,
): Promise<Activity> {
  return app.changes.commit(actor, async (change) => {
    const quote = asShown(version, await storedQuote(change, id));
    const last = quote.sent.at(-1);
    if (!last || !awaitsAnswer(quote)) throw new Refusal(t("admin:quotes.answer.none"));
    if (answer === "accepted" && change.at >= last.sending.expiresAt)
      throw new Refusal(t("admin:quotes.answer.expired"), { field: "answer" });
    await recordAnswer(change, quote, answer, note, picks, reason);
    await restoreCustomer(change, quote);
    if (quote.order && answer === "declined")
      return { action: "quotes.amendmentDeclined", subjectId: id, label: quote.number ?? "" };
    return { action: `quotes.${answer}Noted`, subjectId: id, label: quote.number ?? "" };
  });
}
