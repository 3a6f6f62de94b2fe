import { randomUUID } from "node:crypto";
import type { Reader } from "@database/connection";
import { detailsOf, type Customer } from "~/features/sales/customers/customer";
import {
  findCustomer,
  searchCustomers,
  type FoundCustomers,
} from "~/features/sales/customers/queries.server";
import { formatSteps } from "~/features/sales/quotes/discounts";
import type { CustomerDetails } from "~/features/sales/quotes/quote";
import { parseId } from "~/lib/ids";
import { MAX_SEARCH_LENGTH } from "~/lib/list-query";
import { cleanLine } from "~/lib/turkish-text";
import { t } from "~/locales/translate";
import { textField } from "~/platform/forms/body.server";
import { parseBaseline } from "~/platform/forms/conflict.server";

const STEPS = ["find_customer", "pick_customer", "fill_customer"];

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
  return STEPS.some((step) => posted.has(step));
}

/** Carries out a pick in the posted fields, or gives what their search finds. The rest stays as it was typed. */
export async function takeCustomerStep(db: Reader, posted: FormData): Promise<FoundCustomers | undefined> {
  if (posted.has("pick_customer")) await pickCustomer(db, posted);
  if (posted.has("fill_customer")) await fillFromCustomer(db, posted);
  for (const step of STEPS) posted.delete(step);
  const search = cleanLine(textField(posted, "customer_search").slice(0, MAX_SEARCH_LENGTH));
  return search ? searchCustomers(db, search) : undefined;
}

/** The seller asks for it, so a visitor who types a customer's number is never sent their details. */
async function fillFromCustomer(db: Reader, posted: FormData): Promise<void> {
  const customer = await findCustomer(db, parseId(textField(posted, "fill_customer")));
  if (!customer) return;
  const { company, city, address, taxOffice, taxNumber } = detailsOf(customer);
  const discount = formatSteps(customer.discountSteps);
  if (discount && textField(posted, "discount").trim() === "") posted.set("discount_kind", "percent");
  const fields = { company, city, address, tax_office: taxOffice, tax_number: taxNumber, discount };
  for (const [name, value] of Object.entries(fields))
    if (textField(posted, name).trim() === "") posted.set(name, value);
  restartFields(posted);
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
  restartFields(posted);
}

/** A baseline that differs is what makes the browser's fields start again from the answer. */
function restartFields(posted: FormData): void {
  const baseline = parseBaseline(textField(posted, "baseline"));
  posted.set("baseline", JSON.stringify({ ...baseline, restart: randomUUID() }));
}
