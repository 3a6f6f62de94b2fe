import { createQuote } from "~/features/sales/quote-admin/commands.server";
import { sendQuote } from "~/features/sales/quote-admin/sending.server";
import { DOMESTIC } from "~/features/sales/quotes/export-terms";
import { findQuote } from "~/features/sales/quotes/queries.server";
import { BLANK_LINE, type Offer, type QuoteLine } from "~/features/sales/quotes/quote";
import { NO_DISCOUNT, totalsOf } from "~/features/sales/quotes/totals";
import type { App } from "~/platform/app.server";
import type { Actor } from "~/platform/changes.server";
import { actor } from "./app";
import { CUSTOMER } from "./quote-history";

export function lineOf(name: string, lira: number, changes: Partial<QuoteLine> = {}): QuoteLine {
  return { ...BLANK_LINE, name, unitKurus: lira * 100, vatPercent: 10, ...changes };
}

/** ₺11.000 net as it stands: 40 rooms of ₺200, and ₺3.000 in the lobby. The options are at places 1 and 2. */
export const HOTEL: Offer = {
  areas: [
    { name: "Standart Oda", multiplier: 40 },
    { name: "Depo", multiplier: 1 },
    { name: "Lobi", multiplier: 1 },
  ],
  lines: [
    lineOf("Sandalye", 100, { area: "Standart Oda", quantity: 2, dimensions: "G 48 × Y 86 cm" }),
    lineOf("Berjer", 50, { area: "Standart Oda", role: "alternative" }),
    lineOf("Ayna", 30, { area: "Standart Oda", role: "optional" }),
    lineOf("Sandalye", 100, { area: "Lobi", quantity: 17, dimensions: "G 48 × Y 86 cm" }),
    lineOf("Sedir", 208, {
      area: "Lobi",
      quantity: 12.5,
      unit: "runningMetre",
      discountSteps: [37_50, 20_00],
      description: "Keten döşeme",
    }),
  ],
  discount: NO_DISCOUNT,
  ...DOMESTIC,
  validDays: 15,
  leadTime: "",
  paymentTerms: "",
  paymentPlan: null,
  remarks: "",
};

export async function sendHotel(
  app: App,
  changes: Partial<Offer> = {},
  author: Actor = actor,
  sender = author,
) {
  const offer = { ...HOTEL, ...changes };
  const { subjectId: id } = await createQuote(app, author, { customer: CUSTOMER, offer }, null);
  const { version, token, draft } = (await findQuote(app.db.read, { id }, app.now()))!;
  const { totalKurus } = totalsOf(draft!.lines, offer.discount);
  await sendQuote(app, sender, id, { version, totalKurus, mailTo: null, prices: "kept" });
  return { id, token };
}
