import { sql } from "kysely";
import type { Reader } from "@database/connection";
import { anyOf, countOf } from "@database/expressions";
import type { Contact, Customer } from "~/features/sales/customers/customer";
import { isTaxNumber } from "~/features/sales/customers/matching.server";
import { matchingCustomers, readCustomers } from "~/features/sales/customers/queries.server";
import { searchText } from "~/lib/list-query";
import { offsetOf, PAGE_SIZE, pagingFor, requestedPage, type Paging } from "~/lib/paging";

interface CustomerRow extends Pick<Customer, "id" | "name" | "city" | "isSample"> {
  contact: Contact | null;
  quotes: number;
  lastQuoteAt: number | null;
}

export interface CustomerList {
  customers: CustomerRow[];
  paging: Paging;
  search: string;
  /** Only those that may be duplicates are listed. */
  isRepeats: boolean;
  repeats: number;
}

export async function listCustomers(db: Reader, query: URLSearchParams): Promise<CustomerList> {
  const search = searchText(query);
  const isRepeats = query.has("duplicates");
  const repeatedIds = await listRepeated(db);
  const matches = matchingCustomers(db, search).$if(isRepeats, (all) =>
    all.where("id", "in", anyOf(repeatedIds)),
  );
  const paging = pagingFor(requestedPage(query), await countOf(matches));
  const page = await matches
    .select("id")
    .orderBy("sortKey")
    .orderBy("id")
    .limit(PAGE_SIZE)
    .offset(offsetOf(paging))
    .execute();
  const ids = page.map(({ id }) => id);
  const tallies = await db
    .selectFrom("quotes")
    .select(["customerId", sql<number>`count(*)`.as("quotes"), sql<number>`max(createdAt)`.as("lastAt")])
    .where("customerId", "in", anyOf(ids))
    .where("status", "!=", "spam")
    .groupBy("customerId")
    .execute();
  const customers = (await readCustomers(db, ids)).map(({ id, name, city, isSample, contacts }) => {
    const tally = tallies.find(({ customerId }) => customerId === id);
    return {
      id,
      name,
      city,
      isSample,
      contact: contacts[0] ?? null,
      quotes: tally?.quotes ?? 0,
      lastQuoteAt: tally?.lastAt ?? null,
    };
  });
  return { customers, paging, search, isRepeats, repeats: repeatedIds.length };
}

/** Those that share a number, an address, a tax number or a company name with another. Each part reads one index. */
async function listRepeated(db: Reader): Promise<number[]> {
  const shared = async (
    table: string,
    key: string,
    id: string,
    where = sql`true`,
  ): Promise<{ key: string; ids: string }[]> =>
    (
      await sql<{ key: string; ids: string }>`
        select ${sql.ref(key)} as key, json_group_array(${sql.ref(id)}) as ids from ${sql.table(table)}
        where ${sql.ref(key)} > '' and ${where} group by 1 having min(${sql.ref(id)}) < max(${sql.ref(id)})`.execute(
        db,
      )
    ).rows;
  const groups = [
    ...(await shared("customerContacts", "phoneKey", "customerId")),
    ...(await shared("customerContacts", "email", "customerId")),
    ...(await shared("customers", "taxNumber", "id")).filter(({ key }) => isTaxNumber(key)),
    ...(await shared("customers", "nameKey", "id", sql`kind = 'company'`)),
  ];
  return [...new Set(groups.flatMap(({ ids }) => JSON.parse(ids) as number[]))];
}
