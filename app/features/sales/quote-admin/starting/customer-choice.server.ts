import { sql } from "kysely";
import type { Reader } from "@database/connection";
import { detailsOf, type Customer } from "~/features/sales/customers/customer";
import { findCustomer, readCustomers } from "~/features/sales/customers/queries.server";
import { formatSteps } from "~/features/sales/quotes/discounts";
import type { CustomerDetails } from "~/features/sales/quotes/quote";
import { parseId } from "~/lib/ids";
import { MAX_SEARCH_LENGTH } from "~/lib/list-query";
import { cleanLine } from "~/lib/turkish-text";
import { t } from "~/locales/translate";
import { matchesContact } from "~/platform/contact-search.server";
import { textField } from "~/platform/forms/body.server";
import { parseBaseline } from "~/platform/forms/conflict.server";

const SHOWN_CUSTOMERS = 6;

export const NO_DETAILS: CustomerDetails = {
  name: "",
  company: "",
  phone: "",
  email: "",
  city: "",
  address: "",
  taxOffice: "",
  taxNumber: "",
};

export interface FoundCustomers {
  customers: Pick<Customer, "id" | "name" | "city" | "contacts">[];
  hasMore: boolean;
}

/** The editor's hidden fields, which say whose quote it is. */
export function linkFields(customer: Customer | null): Record<"customer_id" | "customer_label", string> {
  if (!customer) return { customer_id: "", customer_label: "" };
  const steps = formatSteps(customer.discountSteps);
  const discount = steps && t("admin:quoteStart.customer.discount", { percent: steps });
  return {
    customer_id: String(customer.id),
    customer_label: [customer.name, discount].filter(Boolean).join(" · "),
  };
}

export function isCustomerStep(posted: FormData): boolean {
  return posted.has("find_customer") || posted.has("pick_customer");
}

/** Carries out a pick in the posted fields, or gives what their search finds. The rest stays as it was typed. */
export async function takeCustomerStep(db: Reader, posted: FormData): Promise<FoundCustomers | undefined> {
  if (posted.has("pick_customer")) await pickCustomer(db, posted);
  posted.delete("pick_customer");
  posted.delete("find_customer");
  const search = cleanLine(textField(posted, "customer_search").slice(0, MAX_SEARCH_LENGTH));
  if (!search) return undefined;
  const found = await db
    .selectFrom("customers")
    .select("id")
    .where(matchesContact([sql`searchKey`], search))
    .orderBy("sortKey")
    .limit(SHOWN_CUSTOMERS + 1)
    .execute();
  const customers = await readCustomers(
    db,
    found.slice(0, SHOWN_CUSTOMERS).map(({ id }) => id),
  );
  return {
    customers: customers.map(({ id, name, city, contacts }) => ({ id, name, city, contacts })),
    hasMore: found.length > SHOWN_CUSTOMERS,
  };
}

async function pickCustomer(db: Reader, posted: FormData): Promise<void> {
  const [id, place] = textField(posted, "pick_customer").split(":");
  const customer = await findCustomer(db, parseId(id ?? null));
  const former = await findCustomer(db, parseId(textField(posted, "customer_id")));
  const { taxOffice, taxNumber, ...details } = customer
    ? detailsOf(customer, customer.contacts[Number(place)])
    : NO_DETAILS;
  const fields = { ...details, tax_office: taxOffice, tax_number: taxNumber, ...linkFields(customer) };
  for (const [name, value] of Object.entries(fields)) posted.set(name, value);
  posted.delete("customer_search");

  // A discount that was typed or copied stays; the former customer's usual one goes with them.
  const discount = textField(posted, "discount").trim();
  const isPercent = textField(posted, "discount_kind") !== "amount";
  if (discount === "" || (isPercent && discount === formatSteps(former?.discountSteps ?? []))) {
    posted.set("discount", formatSteps(customer?.discountSteps ?? []));
    posted.set("discount_kind", "percent");
  }
  // A new baseline is what makes the browser's fields start again from the answer.
  const baseline = parseBaseline(textField(posted, "baseline"));
  posted.set("baseline", JSON.stringify({ ...baseline, version: baseline.version + 1 }));
}
