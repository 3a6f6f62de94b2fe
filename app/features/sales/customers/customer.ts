import type { Tables } from "@database/tables";
import type { DiscountSteps } from "~/features/sales/quotes/discounts";
import type { CustomerDetails } from "~/features/sales/quotes/quote";
import { href, type Href } from "~/lib/href";

export const MAX_CONTACTS = 50;
export const MAX_LENGTHS = {
  name: 200,
  city: 100,
  address: 300,
  taxOffice: 80,
  notes: 10_000,
  contactName: 100,
  title: 100,
};

export interface Contact {
  name: string;
  /** Their job, such as "Satın alma". */
  title: string;
  phone: string;
  email: string;
}

export interface CustomerDraft {
  kind: Tables["customers"]["kind"];
  name: string;
  city: string;
  address: string;
  taxOffice: string;
  taxNumber: string;
  /** The usual discount. */
  discountSteps: DiscountSteps;
  notes: string;
  /** The first is the main one. A person's own number and address are a contact too. */
  contacts: Contact[];
}

export interface Customer extends CustomerDraft {
  id: number;
  isSample: boolean;
  /** Made from a quote and never edited, so it goes with its last quote. */
  isAutomatic: boolean;
  version: number;
  createdAt: number;
}

export type CustomerBrief = Pick<Customer, "id" | "name" | "city" | "contacts" | "discountSteps">;

export function briefOf({ id, name, city, contacts, discountSteps }: Customer): CustomerBrief {
  return { id, name, city, contacts, discountSteps };
}

export function customerPath(id: number | string): Href {
  return href("/admin/customers/:id", { id });
}

/** What a quote to this contact prints. */
export function detailsOf(customer: CustomerDraft, contact = customer.contacts[0]): CustomerDetails {
  const { kind, name, city, address, taxOffice, taxNumber } = customer;
  return {
    name: contact?.name || name.slice(0, MAX_LENGTHS.contactName),
    company: kind === "company" ? name : "",
    phone: contact?.phone ?? "",
    email: contact?.email ?? "",
    city,
    address,
    taxOffice,
    taxNumber,
  };
}

/** The customer that a quote or a message describes. */
export function draftOf(
  details: Pick<CustomerDetails, "name" | "phone" | "email"> & Partial<CustomerDetails>,
): CustomerDraft {
  const {
    name,
    phone,
    email,
    company = "",
    city = "",
    address = "",
    taxOffice = "",
    taxNumber = "",
  } = details;
  return {
    kind: company ? "company" : "person",
    name: company || name,
    city,
    address,
    taxOffice,
    taxNumber,
    discountSteps: [],
    notes: "",
    contacts: [{ name, title: "", phone, email }],
  };
}
