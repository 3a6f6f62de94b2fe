import type { Reader } from "@database/connection";
import type { Attachment } from "~/features/sales/attachments/attachment";
import { listAttachments } from "~/features/sales/attachments/queries.server";
import {
  currentRevision,
  holds,
  offerStateOf,
  type OfferState,
} from "~/features/sales/quote-document/offer-state";
import { listOpenings, type Opening } from "~/features/sales/quote-document/openings.server";
import { findQuote } from "~/features/sales/quotes/queries.server";
import { amendingRevision, leadingOffer, type Offer, type Quote } from "~/features/sales/quotes/quote";
import { findAccount } from "~/features/settings/queries.server";
import { canEdit, type User } from "~/features/users/user";
import { dayOf } from "~/lib/dates";
import { internationalPhone } from "~/lib/phone.server";
import type { Picture } from "~/lib/picture";
import type { App } from "~/platform/app.server";
import { findPictures } from "~/platform/files/images.server";
import { isMailOn } from "~/platform/mail/account.server";
import { buyerTexts, type BuyerTexts } from "./buyer-texts.server";
import { listQuoteMails, type QuoteMail } from "./mails.server";
import { canReissue } from "./quote-rules";

export type AdminQuote = Omit<Quote, "token">;

export interface QuoteDetails extends BuyerTexts {
  quote: AdminQuote;
  dial: string | null;
  assignee: string | null;
  pictures: Picture[];
  files: Attachment[];
  openings: Opening[];
  isMailOn: boolean;
  hasIban: boolean;
  today: string;
  isReissuable: boolean;
  /** Of the revision that the buyer's link shows. */
  standing: OfferState | null;
  /** Of the order's last change. */
  amendment: OfferState | null;
  isMailable: boolean;
  /** Of the revision that the buyer's link shows. */
  mails: QuoteMail[];
}

export async function readQuoteDetails(
  app: App,
  id: number,
  reader: User,
  origin: string,
): Promise<QuoteDetails | null> {
  const db = app.db.read;
  const stored = await findQuote(db, { id }, app.now());
  if (!stored) return null;
  const { token: _token, ...quote } = stored;
  const assignee = await db
    .selectFrom("users")
    .select("name")
    .where("id", "=", quote.assigneeId)
    .executeTakeFirst();
  const current = currentRevision(quote, app.now());
  const standing = current ? offerStateOf(quote, current, app.now()) : null;
  const amending = amendingRevision(quote);
  return {
    quote,
    ...buyerTexts(stored, standing, canEdit(reader) ? origin : null),
    dial: internationalPhone(quote.customer.phone),
    assignee: assignee?.name ?? null,
    pictures: await picturesOf(db, [quote.request, quote.draft, ...quote.sent]),
    files: await listAttachments(db, { id }),
    openings: await listOpenings(db, id),
    isMailOn: await isMailOn(app),
    hasIban: (await findAccount(db, leadingOffer(quote).currency)).iban !== "",
    today: dayOf(app.now()),
    isReissuable: canReissue(quote, app.now()),
    standing,
    amendment: amending && offerStateOf(quote, amending, app.now()),
    isMailable: current ? holds(quote, current, app.now()) : false,
    mails: await listQuoteMails(db, current ? [current.id] : []),
  };
}

export async function picturesOf(db: Reader, offers: (Offer | null)[]): Promise<Picture[]> {
  const ids = offers.flatMap((offer) => offer?.lines.map(({ photoId }) => photoId) ?? []);
  return [...(await findPictures(db, ids)).values()];
}
