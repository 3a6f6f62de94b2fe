import type { Reader } from "@database/connection";
import { anyOf } from "@database/expressions";
import { groupBy } from "~/lib/collections";
import { phoneKey } from "~/lib/phone.server";
import type { Contact } from "./customer";

/** What a customer can be known by. A `CustomerDraft` is one. */
export interface Identity {
  taxNumber: string;
  contacts: Pick<Contact, "phone" | "email">[];
}

/** The ids of the customers that have a detail. */
export interface Match {
  byTaxNumber: number[];
  byPhone: number[];
  byEmail: number[];
}

/** One match for each identity, in three queries however many there are. A blank matches nothing. */
export async function matchCustomers(db: Reader, identities: Identity[]): Promise<Match[]> {
  const keyed = identities.map(({ taxNumber, contacts }) => ({
    taxNumbers: isTaxNumber(taxNumber) ? [taxNumber] : [],
    phones: contacts.map(({ phone }) => phoneKey(phone)).filter(Boolean),
    emails: contacts.map(({ email }) => email).filter(Boolean),
  }));
  const contactsWith = (column: "phoneKey" | "email", keys: string[]): Promise<Holder[]> =>
    db
      .selectFrom("customerContacts")
      .select(["customerId as id", `${column} as key`])
      .where(column, "in", anyOf(keys))
      .execute();
  const withTaxNumber = holdersOf(
    await db
      .selectFrom("customers")
      .select(["id", "taxNumber as key"])
      .where("taxNumber", "in", anyOf(keyed.flatMap((each) => each.taxNumbers)))
      .execute(),
  );
  const withPhone = holdersOf(
    await contactsWith(
      "phoneKey",
      keyed.flatMap((each) => each.phones),
    ),
  );
  const withEmail = holdersOf(
    await contactsWith(
      "email",
      keyed.flatMap((each) => each.emails),
    ),
  );
  return keyed.map(({ taxNumbers, phones, emails }) => ({
    byTaxNumber: withTaxNumber(taxNumbers),
    byPhone: withPhone(phones),
    byEmail: withEmail(emails),
  }));
}

/** Every customer that has any of the details. */
export async function matchingIds(db: Reader, identity: Identity): Promise<number[]> {
  return (await matchCustomers(db, [identity])).flatMap(idsOf);
}

export function idsOf({ byTaxNumber, byPhone, byEmail }: Match): number[] {
  return [...new Set([...byTaxNumber, ...byPhone, ...byEmail])];
}

/** Accountants write 11111111111 for anybody whose number they lack, so it tells nobody apart. */
export function isTaxNumber(text: string): boolean {
  return !/^(\d)\1*$|^$/.test(text);
}

interface Holder {
  id: number;
  key: string;
}

function holdersOf(rows: Holder[]): (keys: string[]) => number[] {
  const rowsOf = groupBy(rows, ({ key }) => key);
  return (keys) => [...new Set(keys.flatMap(rowsOf).map(({ id }) => id))];
}
