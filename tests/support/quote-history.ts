import { recordAnswer } from "~/features/sales/quotes/answers.server";
import { DOMESTIC } from "~/features/sales/quotes/export-terms";
import { findQuote } from "~/features/sales/quotes/queries.server";
import {
  BLANK_LINE,
  type CustomerDetails,
  type QuoteLine,
  type StoredStatus,
} from "~/features/sales/quotes/quote";
import { NO_DISCOUNT } from "~/features/sales/quotes/totals";
import { freezeDraft, insertQuote, writeRevision } from "~/features/sales/quotes/writes.server";
import type { App } from "~/platform/app.server";

export const CUSTOMER: CustomerDetails = {
  name: "Kafe Sahibi",
  phone: "0532 000 00 00",
  email: "kafe@example.com",
  company: "",
  city: "",
  address: "",
  taxOffice: "",
  taxNumber: "",
};

const LINE = { ...BLANK_LINE, name: "Sandalye" };

/** A quote that has reached `status`. Each line is ₺1.100 with KDV, and what was sent is valid for 15 days. */
export async function quoteIn(
  app: App,
  status: StoredStatus,
  { productIds = [null] as (number | null)[], isSample = false, customer = CUSTOMER, isRequest = true } = {},
) {
  let key = { id: 0, token: "" };
  await app.changes.commit({ source: isSample ? "sample" : "visitor" }, async (change) => {
    const origin = { status, note: "Teras için", consentText: "Bilgilendirme", ipAddress: "192.0.2.7" };
    const { id } = (key = await insertQuote(change, customer, origin));
    const lines = productIds.map((productId): QuoteLine => ({
      ...LINE,
      productId,
      quantity: 10,
      unitKurus: 100_00,
      vatPercent: 10,
    }));
    const offer = {
      ...DOMESTIC,
      lines,
      areas: [],
      discount: NO_DISCOUNT,
      validDays: 15,
      leadTime: "",
      paymentTerms: "",
      paymentPlan: null,
      remarks: "",
    };
    if (isRequest) await writeRevision(change, id, 0, offer);
    if (status === "new" || status === "spam") return null;
    await writeRevision(change, id, 1, offer);
    if (status === "preparing") return null;
    const quote = (await findQuote(change.tx, { id }, change.at))!;
    await freezeDraft(change, quote, quote.draft!);
    if (status === "accepted" || status === "declined")
      await recordAnswer(change, (await findQuote(change.tx, { id }, change.at))!, status, "");
    await change.tx.updateTable("quotes").set({ status }).where("id", "=", id).execute();
    return null;
  });
  return key;
}
