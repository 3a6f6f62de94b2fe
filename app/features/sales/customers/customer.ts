import type { Tables } from "@database/tables";
import type { DiscountSteps } from "~/features/sales/quotes/discounts";
import type { CustomerDetails } from "~/features/sales/quotes/quote";

export const MAX_CONTACTS = 50;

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
  version: number;
  createdAt: number;
}

/** What a quote to this contact prints. */
export function detailsOf(customer: CustomerDraft, contact = customer.contacts[0]): CustomerDetails {
  const { kind, name, city, address, taxOffice, taxNumber } = customer;
  return {
    name: contact?.name || name,
    company: kind === "company" ? name : "",
    phone: contact?.phone ?? "",
    email: contact?.email ?? "",
    city,
    address,
    taxOffice,
    taxNumber,
  };
}
