import type { Reader } from "@database/connection";
import { anyOf } from "@database/expressions";
import type { DiscountSteps } from "~/features/sales/quotes/discounts";
import { groupBy } from "~/lib/collections";
import type { Customer } from "./customer";

/** In the order of their names. For the panel alone: nothing of a customer goes to a visitor. */
export async function readCustomers(db: Reader, ids: number[]): Promise<Customer[]> {
  const rows = await db
    .selectFrom("customers")
    .selectAll()
    .where("id", "in", anyOf(ids))
    .orderBy("sortKey")
    .orderBy("id")
    .execute();
  const contactsOf = groupBy(
    await db
      .selectFrom("customerContacts")
      .selectAll()
      .where("customerId", "in", anyOf(ids))
      .orderBy("position")
      .execute(),
    (contact) => contact.customerId,
  );
  return rows.map(({ searchKey: _searchKey, sortKey: _sortKey, ...row }) => ({
    ...row,
    discountSteps: JSON.parse(row.discountSteps) as DiscountSteps,
    isSample: row.isSample === 1,
    contacts: contactsOf(row.id).map(({ name, title, phone, email }) => ({ name, title, phone, email })),
  }));
}

export async function findCustomer(db: Reader, id: number | null): Promise<Customer | null> {
  return id === null ? null : ((await readCustomers(db, [id]))[0] ?? null);
}
