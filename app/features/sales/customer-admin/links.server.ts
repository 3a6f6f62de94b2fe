import type { Reader } from "@database/connection";
import { isSamePhone } from "~/features/sales/customers/combining.server";
import { briefOf, draftOf, type CustomerBrief } from "~/features/sales/customers/customer";
import { similarCustomers } from "~/features/sales/customers/matching.server";
import { findCustomer } from "~/features/sales/customers/queries.server";

export interface EnquiryKey {
  table: "messages" | "quotes";
  id: number;
}

type Enquiry = Parameters<typeof draftOf>[0] & { customerId: number | null };

export interface CustomerLink {
  customer: CustomerBrief | null;
  /** The other customers that share a detail with the message or the quote. */
  similar: CustomerBrief[];
  /** Its number or address is not among the customer's contacts. */
  isNewContact: boolean;
}

export function findEnquiry(db: Reader, { table, id }: EnquiryKey): Promise<Enquiry | undefined> {
  const shared = ["name", "phone", "email", "customerId"] as const;
  return table === "messages"
    ? db.selectFrom(table).select(shared).where("id", "=", id).executeTakeFirst()
    : db
        .selectFrom(table)
        .select([...shared, "company", "city", "address", "taxOffice", "taxNumber"])
        .where("id", "=", id)
        .executeTakeFirst();
}

export async function readCustomerLink(db: Reader, key: EnquiryKey): Promise<CustomerLink | null> {
  const enquiry = await findEnquiry(db, key);
  if (!enquiry) return null;
  const { phone, email, customerId } = enquiry;
  const customer = await findCustomer(db, customerId);
  const contacts = customer?.contacts ?? [];
  const isKnown =
    (!phone || contacts.some((each) => isSamePhone(each.phone, phone))) &&
    (!email || contacts.some((each) => each.email === email));
  return {
    customer: customer && briefOf(customer),
    similar: (await similarCustomers(db, draftOf(enquiry)))
      .filter(({ id }) => id !== customerId)
      .map(briefOf),
    isNewContact: customer !== null && !isKnown,
  };
}
