import { sql, type Insertable } from "kysely";
import type { Reader } from "@database/connection";
import { nextVersion } from "@database/expressions";
import { flag, type Tables } from "@database/tables";
import { findAccount } from "~/features/settings/queries.server";
import { brandSetting, contactSetting, legalSetting, logoSetting } from "~/features/settings/settings.server";
import type { Currency } from "~/lib/currency";
import { DAY, dayOf, startOf } from "~/lib/dates";
import { phoneKey } from "~/lib/phone.server";
import { foldText } from "~/lib/turkish-text";
import type { Change } from "~/platform/changes.server";
import { randomToken } from "~/platform/tokens.server";
import { ratesFor } from "./catalogue-lines.server";
import { readFacts } from "./facts.server";
import { NO_LOSS } from "./loss";
import {
  settledLines,
  type CustomerDetails,
  type Offer,
  type Parties,
  type Quote,
  type Revision,
} from "./quote";
import { findSalesperson } from "./salesperson.server";
import { totalsOf } from "./totals";

export const SAMPLE_SERIES = "ÖRNEK";

type Origin = Pick<
  Insertable<Tables["quotes"]>,
  | "status"
  | "neededBy"
  | "note"
  | "messageId"
  | "customerId"
  | "assigneeId"
  | "consentText"
  | "contentHash"
  | "ipAddress"
  | "userAgent"
>;

export function insertQuote(
  { tx, at, isSample }: Change,
  customer: CustomerDetails,
  origin: Origin,
): Promise<{ id: number; token: string }> {
  return tx
    .insertInto("quotes")
    .values({ ...customerColumns(customer), ...origin, token: randomToken(), isSample, createdAt: at })
    .returning(["id", "token"])
    .executeTakeFirstOrThrow();
}

export function customerColumns(
  customer: CustomerDetails,
): CustomerDetails & { phoneKey: string; searchKey: string } {
  const { name, company, email, city, phone } = customer;
  const key = phoneKey(phone);
  return { ...customer, phoneKey: key, searchKey: foldText([name, company, email, city, key].join(" ")) };
}

/** Writes a new revision, or replaces an unsent one. A sent one is never written again, nor is `formerCustomer`. */
export async function writeRevision(
  { tx }: Change,
  quoteId: number,
  revision: number,
  offer: Offer,
  formerCustomer?: CustomerDetails,
): Promise<void> {
  const { areas, discount, validDays, leadTime, paymentTerms, remarks } = offer;
  const lines = settledLines(offer);
  const { netKurus, totalKurus } = totalsOf(lines, discount);
  const row = {
    currency: offer.currency,
    rates: JSON.stringify(await ratesFor(tx, offer)),
    language: offer.language,
    exportTerms: offer.exportTerms && JSON.stringify(offer.exportTerms),
    facts: JSON.stringify(await readFacts(tx, offer)),
    discountKind: discount.kind,
    discountValue: discount.kind === "amount" ? discount.value : 0,
    discountSteps: JSON.stringify(discount.kind === "percent" ? discount.steps : []),
    areas: JSON.stringify(areas),
    validDays,
    leadTime,
    paymentTerms,
    paymentPlan: offer.paymentPlan ? JSON.stringify(offer.paymentPlan) : null,
    remarks,
    netKurus,
    totalKurus,
  };
  const { id } = await tx
    .insertInto("quoteRevisions")
    .values({ quoteId, revision, formerCustomer: formerCustomer && JSON.stringify(formerCustomer), ...row })
    .onConflict((conflict) =>
      conflict.columns(["quoteId", "revision"]).doUpdateSet(row).where("sentAt", "is", null),
    )
    .returning("id")
    .executeTakeFirstOrThrow();
  await tx.deleteFrom("quoteLines").where("revisionId", "=", id).execute();
  const rows = lines.map(
    ({ byHand, multiplier: _multiplier, isLeftOut: _isLeftOut, lang: _lang, ...line }, position) => ({
      ...line,
      revisionId: id,
      position,
      discountSteps: JSON.stringify(line.discountSteps),
      isPriceByHand: flag(byHand?.price ?? false),
      isVatByHand: flag(byHand?.vat ?? false),
    }),
  );
  if (rows.length > 0) await tx.insertInto("quoteLines").values(rows).execute();
}

/** Also takes back what the draft changed in the customer's details. */
export async function deleteDraft({ tx }: Change, { id, draft }: Quote): Promise<void> {
  if (!draft) return;
  await tx.deleteFrom("quoteRevisions").where("id", "=", draft.id).execute();
  if (!draft.formerCustomer) return;
  await tx.updateTable("quotes").set(customerColumns(draft.formerCustomer)).where("id", "=", id).execute();
}

/** Freezes the draft with both parties' details as they stand, and gives the quote's number. */
export async function freezeDraft(
  change: Change,
  quote: Quote,
  draft: Revision,
  senderId: number | null = null,
): Promise<string> {
  const { tx, at } = change;
  const number = quote.number ?? (await nextNumber(change, quote.isSample));
  const { parties, logoId } = await presentParties(tx, quote, draft.currency, senderId);
  await tx
    .updateTable("quoteRevisions")
    .set({
      sentAt: at,
      expiresAt: expiryOf(at, draft.validDays),
      parties: JSON.stringify(parties),
      logoId,
      formerCustomer: null,
      facts: JSON.stringify(await readFacts(tx, draft)),
    })
    .where("id", "=", draft.id)
    .where("sentAt", "is", null)
    .execute();
  await tx
    .updateTable("quotes")
    .set({ number, status: quote.order ? "accepted" : "sent", ...NO_LOSS, version: nextVersion })
    .where("id", "=", quote.id)
    .execute();
  if (quote.order) await setAmendment(change, quote.id, "sent");
  return number;
}

export async function setAmendment(
  { tx }: Change,
  quoteId: number,
  amendment: Tables["orders"]["amendment"],
): Promise<void> {
  await tx.updateTable("orders").set({ amendment }).where("quoteId", "=", quoteId).execute();
}

/** The end of the last valid day. */
export function expiryOf(sentAt: number, validDays: number): number {
  return startOf(dayOf(sentAt)) + (validDays + 1) * DAY;
}

export async function presentParties(
  db: Reader,
  quote: Quote,
  currency: Currency,
  senderId: number | null,
): Promise<{ parties: Parties; logoId: string | null }> {
  const brand = await brandSetting.read(db);
  const contact = await contactSetting.read(db);
  const legal = await legalSetting.read(db);
  const logo = (await logoSetting.read(db)).value;
  const { phone, email, address } = contact.value;
  const seller = {
    name: brand.value.name,
    ...legal.value,
    ...(await findAccount(db, currency)),
    phone,
    email,
    address,
    hasLightLogo: logo.isLight,
    isSample:
      quote.isSample ||
      brand.sampleFields.includes("name") ||
      legal.sampleFields.length > 0 ||
      contact.sampleFields.some((field) => ["phone", "email", "address"].includes(field)),
  };
  const salesperson = await findSalesperson(db, [quote.assigneeId, senderId]);
  return {
    parties: { seller, customer: quote.customer, salesperson, hasSignatures: true },
    logoId: logo.imageId,
  };
}

async function nextNumber({ tx, at }: Change, isSample: boolean): Promise<string> {
  const series = isSample ? SAMPLE_SERIES : dayOf(at).slice(0, 4);
  const { last } = await tx
    .insertInto("quoteNumbers")
    .values({ series, last: 1 })
    .onConflict((conflict) => conflict.column("series").doUpdateSet({ last: sql`last + 1` }))
    .returning("last")
    .executeTakeFirstOrThrow();
  return `${series}-${String(last).padStart(4, "0")}`;
}
