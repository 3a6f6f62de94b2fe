import type { Reader } from "@database/connection";
import type { Holding } from "./holding";
import { parsePerson, type Person } from "./person.server";
import { STORES } from "./stores.server";

export async function findHoldings(db: Reader, person: Person): Promise<Holding[]> {
  const holdings: Holding[] = [];
  for (const store of STORES) {
    const records = await store.find(db, person);
    const keptBecause = "keptBecause" in store ? store.keptBecause() : null;
    if (records.length > 0) holdings.push({ title: store.title(), keptBecause, records });
  }
  return holdings;
}

/** Offered rather than followed, because an office's number is shared by several people. */
export function otherContacts(holdings: Holding[], person: Person): string[] {
  const contacts = holdings.flatMap(({ records }) => records.flatMap((record) => record.contacts ?? []));
  const byKey = new Map(contacts.map((contact) => [parsePerson(contact)?.key, contact]));
  byKey.delete(undefined);
  byKey.delete(person.key);
  return [...byKey.values()];
}
