import type { Reader } from "@database/connection";
import { missingRate, readRates } from "~/features/catalogue/products/rates.server";
import { briefOf, detailsOf, type Customer, type CustomerBrief } from "~/features/sales/customers/customer";
import { findCustomer } from "~/features/sales/customers/queries.server";
import { findMessages } from "~/features/sales/inbox/queries.server";
import type { QuoteDraft } from "~/features/sales/quote-admin/commands.server";
import { blankOffer } from "~/features/sales/quote-admin/offers.server";
import { findQuote } from "~/features/sales/quotes/queries.server";
import { hasRate } from "~/lib/exchange";
import { parseId, parseIds } from "~/lib/ids";
import { found } from "~/platform/replies.server";
import { copyOf, type CopyReport } from "./copy.server";
import { NO_DETAILS } from "./customer-choice.server";

interface Start {
  draft: QuoteDraft;
  linked: Customer | null;
  /** Whose the message seems to be. */
  sender?: Customer | null;
  /** What the customer wrote. */
  message: string;
  copy?: CopyReport;
}

/** What a new quote opens with: a copy of another, a customer's details, a message's, or nothing. */
export async function startOf(db: Reader, query: URLSearchParams, now: number): Promise<Start> {
  if (query.has("copy")) {
    const quote = found(await findQuote(db, { id: parseId(query.get("copy")) ?? 0 }, now));
    const { offer, report } = await copyOf(db, quote, query.get("prices") === "old" ? "old" : "today", now);
    // A currency whose rate has been removed can no longer be quoted in.
    if (!hasRate(await readRates(db), offer.currency))
      throw new Response(missingRate(offer.currency), { status: 409 });
    const isSame = query.get("for") !== "other";
    return {
      draft: { customer: isSame ? quote.customer : NO_DETAILS, offer },
      linked: isSame ? await findCustomer(db, quote.customerId) : null,
      message: "",
      copy: report,
    };
  }
  const offer = await blankOffer(db);
  if (query.has("customer")) {
    const linked = found(await findCustomer(db, parseId(query.get("customer"))));
    return {
      draft: {
        customer: detailsOf(linked, linked.contacts[Number(query.get("contact"))]),
        offer: { ...offer, discount: { kind: "percent", steps: linked.discountSteps } },
      },
      linked,
      message: "",
    };
  }
  const [enquiry] = await findMessages(db, parseIds(query.getAll("message")));
  const { name = "", phone = "", email = "", message = "" } = enquiry ?? {};
  const sender = await findCustomer(db, enquiry?.customerId ?? null);
  const draft = {
    customer: { ...NO_DETAILS, name, phone, email },
    offer: { ...offer, language: enquiry?.language ?? offer.language },
  };
  return { draft, linked: null, sender, message };
}

/** The customer, if their record would fill a blank of this quote. */
export function fillerOf(customer: Customer | null | undefined, draft: QuoteDraft): CustomerBrief | null {
  if (!customer) return null;
  const known = detailsOf(customer);
  const { discount } = draft.offer;
  const lacksDiscount = discount.kind === "amount" ? discount.value === 0 : discount.steps.length === 0;
  const fields = ["company", "city", "address", "taxOffice", "taxNumber"] as const;
  const fills = fields.some((field) => known[field] && !draft.customer[field]);
  return fills || (lacksDiscount && customer.discountSteps.length > 0) ? briefOf(customer) : null;
}
