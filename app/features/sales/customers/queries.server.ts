import { sql, type SelectQueryBuilder } from "kysely";
import type { Reader } from "@database/connection";
import { anyOf, hasRows } from "@database/expressions";
import type { Tables } from "@database/tables";
import type { DiscountSteps } from "~/features/sales/quotes/discounts";
import { groupBy } from "~/lib/collections";
import { matchesContact } from "~/platform/contact-search.server";
import { briefOf, type Customer, type CustomerBrief } from "./customer";

const SHOWN_CHOICES = 6;

export interface FoundCustomers {
  customers: CustomerBrief[];
  hasMore: boolean;
}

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
  return rows.map(({ nameKey: _nameKey, searchKey: _searchKey, sortKey: _sortKey, ...row }) => ({
    ...row,
    discountSteps: JSON.parse(row.discountSteps) as DiscountSteps,
    isAutomatic: row.isAutomatic === 1,
    isSample: row.isSample === 1,
    contacts: contactsOf(row.id).map(({ name, title, phone, email }) => ({ name, title, phone, email })),
  }));
}

export async function findCustomer(db: Reader, id: number | null): Promise<Customer | null> {
  return id === null ? null : ((await readCustomers(db, [id]))[0] ?? null);
}

export function hasCustomers(db: Reader): Promise<boolean> {
  return hasRows(db.selectFrom("customers"));
}

export function matchingCustomers(
  db: Reader,
  search: string,
): SelectQueryBuilder<Tables, "customers", object> {
  return db.selectFrom("customers").where(matchesContact([sql`searchKey`], search));
}

/** The first few by name, for a choice. */
export async function searchCustomers(db: Reader, search: string): Promise<FoundCustomers> {
  const found = await matchingCustomers(db, search)
    .select("id")
    .orderBy("sortKey")
    .limit(SHOWN_CHOICES + 1)
    .execute();
  const customers = await readCustomers(
    db,
    found.slice(0, SHOWN_CHOICES).map(({ id }) => id),
  );
  return { customers: customers.map(briefOf), hasMore: found.length > SHOWN_CHOICES };
}
