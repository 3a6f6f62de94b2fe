import type { Reader } from "@database/connection";
import { readFacts, worded } from "~/features/sales/quotes/facts.server";
import { hasOptions } from "~/features/sales/quotes/options";
import { planText } from "~/features/sales/quotes/plan-wording";
import { findQuote } from "~/features/sales/quotes/queries.server";
import {
  lastAnswer,
  settledLines,
  type CustomerDetails,
  type Quote,
  type Revision,
  type Seller,
  type Sending,
} from "~/features/sales/quotes/quote";
import { expiryOf, presentParties } from "~/features/sales/quotes/writes.server";
import { formatLongDate } from "~/lib/dates";
import { shownPhone } from "~/lib/phone.server";
import { slugify } from "~/lib/slug";
import { inLanguage } from "~/locales/texts.server";
import { t } from "~/locales/translate";
import { findPictures } from "~/platform/files/images.server";
import { given, joined, type QuoteDocument, type Party } from "./document";
import { figuresOf } from "./figures.server";
import { offerStateOf } from "./offer-state";
import { accountDetail, exportDetails } from "./trade-terms.server";

interface Reading {
  /** What the buyer has ticked on an offer that is still open. */
  picks?: number[];
  /** Who would send a draft. */
  senderId?: number;
}

/** A sent revision as it was frozen, or a draft as it would be if it were sent now. */
export async function buildQuoteDocument(
  db: Reader,
  quote: Quote,
  stored: Revision,
  now: number,
  { picks = [], senderId }: Reading = {},
): Promise<QuoteDocument> {
  const revision = stored.sending ? stored : await asIfSent(db, quote.id, stored, now);
  const { seller, customer, salesperson, hasSignatures, at, expiresAt, logoId } =
    revision.sending ?? (await sendingNow(db, quote, revision, now, senderId ?? null));
  const pictures = await findPictures(db, [logoId, ...revision.lines.map((line) => line.photoId)]);
  const logo = pictures.get(logoId);
  const sent = quote.sent.find(({ id }) => id === revision.id);
  const standing = sent && offerStateOf(quote, sent, now);
  const applies = {
    sample: seller.isSample,
    draft: !revision.sending,
    superseded: standing === "superseded",
    withdrawn: standing === "withdrawn" || (standing === "declined" && quote.status === "closed"),
    cancelled: standing === "cancelled",
  };
  const number = quote.number ?? "";
  const isRevised = revision.revision > 1;
  const name = [number, isRevised && `r${revision.revision}`, applies.draft && t("paper:marks.draft.word")];
  const offer = picks.length > 0 ? { ...revision, lines: settledLines(revision, picks) } : revision;
  const figures = figuresOf(offer, pictures);
  const parties = { seller: sellerParty(seller), customer: customerParty(customer) };
  const signatures = [
    {
      label: parties.seller.label,
      name: parties.seller.name,
      text: salesperson?.name ?? "",
      caption: t("paper:signature.seller"),
    },
    {
      label: t("paper:signature.label"),
      name: parties.customer.name,
      text: t(offer.exportTerms ? "paper:signature.exportText" : "paper:signature.text", {
        total: figures.total.value,
      }),
      caption: t("paper:signature.customer"),
    },
  ];
  const picking = lastAnswer(revision) === "accepted" ? "accepted" : picks.length > 0 ? "picked" : "none";
  return {
    title: t("paper:title"),
    number: isRevised ? t("paper:revised", { number, revision: revision.revision }) : number,
    fileName: `${slugify(joined([t("paper:title"), ...name], " "))}.pdf`,
    marks: (["sample", "draft", "superseded", "withdrawn", "cancelled"] as const)
      .filter((mark) => applies[mark])
      .map((mark) => ({ word: t(`paper:marks.${mark}.word`), text: t(`paper:marks.${mark}.text`) })),
    brand: seller.name,
    logo: logo ? { picture: logo, isLight: seller.hasLightLogo } : null,
    ...parties,
    salesperson: salesperson
      ? {
          label: t("paper:salesperson"),
          name: salesperson.name,
          lines: [shownPhone(salesperson.phone)].filter(Boolean),
        }
      : null,
    notice: hasOptions(revision.lines) ? t(`paper:options.notes.${picking}`) : "",
    dates: [
      { label: t("paper:date"), value: formatLongDate(at) },
      { label: t("paper:validUntil"), value: lastValidDay(expiresAt) },
    ],
    itemLabel: t("paper:columns.item"),
    ...figures,
    pricesNote: t(offer.exportTerms ? "paper:export.pricesNote" : "paper:pricesNote", {
      currency: t(`paper:currencies.${offer.currency}`),
    }),
    termsLabel: t("paper:terms.title"),
    terms: given([
      ...exportDetails(offer),
      { label: t("specs.leadTimeDays"), value: revision.leadTime },
      {
        label: t("paper:terms.paymentPlan"),
        value: planText(offer.paymentPlan, offer),
      },
      { label: t("paper:terms.paymentTerms"), value: revision.paymentTerms },
      accountDetail(seller, offer),
      { label: t("paper:terms.remarks"), value: revision.remarks },
    ]),
    signatures: hasSignatures ? signatures : [],
  };
}

/** Sending takes the translations and weights of that moment, so a draft's preview does too. */
async function asIfSent(db: Reader, id: number, draft: Revision, now: number): Promise<Revision> {
  const turkish = (await inLanguage("tr", () => findQuote(db, { id }, now)))?.draft ?? draft;
  return worded({ ...turkish, facts: await readFacts(db, turkish) });
}

export function lastValidDay(expiresAt: number): string {
  return formatLongDate(expiresAt - 1);
}

async function sendingNow(
  db: Reader,
  quote: Quote,
  draft: Revision,
  now: number,
  senderId: number | null,
): Promise<Sending> {
  const { parties, logoId } = await presentParties(db, quote, draft.currency, senderId);
  return { ...parties, logoId, at: now, expiresAt: expiryOf(now, draft.validDays) };
}

function sellerParty(seller: Seller): Party {
  const { name, tradeName, address, phone, email } = seller;
  const legal = legalLines(seller, ["taxOffice", "taxNumber", "mersisNumber"]);
  return {
    label: t("paper:seller"),
    name: tradeName || name,
    lines: [address, shownPhone(phone), email, ...legal].filter(Boolean),
  };
}

function customerParty(customer: CustomerDetails): Party {
  const { name, company, address, city, phone, email } = customer;
  const place = joined([address, !address.includes(city) && city], ", ");
  const legal = legalLines(customer, ["taxOffice", "taxNumber"]);
  return {
    label: t("paper:customer"),
    name: company || name,
    lines: [company && name, place, phone, email, ...legal].filter(Boolean),
  };
}

function legalLines<Name extends "taxOffice" | "taxNumber" | "mersisNumber">(
  party: Record<Name, string>,
  names: Name[],
): string[] {
  return names.map((name) => party[name] && `${t(`site:contact.legal.${name}`)}: ${party[name]}`);
}
