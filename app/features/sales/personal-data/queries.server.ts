import type { Reader } from "@database/connection";
import { withAliases } from "./aliases.server";
import type { Holding } from "./holding";
import { parsePerson, type Person } from "./person.server";
import { findRecords } from "./store.server";
import { STORES } from "./stores.server";

export async function findHoldings(db: Reader, person: Person): Promise<Holding[]> {
  const holdings: Holding[] = [];
  const aliases = await withAliases(db, person);
  for (const store of STORES) {
    const records = await findRecords(db, store, aliases);
    const keptBecause = "keptBecause" in store ? store.keptBecause() : null;
    if (records.length > 0) holdings.push({ title: store.title(), keptBecause, records });
  }
  return holdings;
}

/** Those in the records that lead to further records. Offered rather than followed, as they may be a colleague's. */
export async function otherContacts(db: Reader, holdings: Holding[]): Promise<string[]> {
  const keysOf = (found: Holding[]): string[] =>
    found.flatMap(({ title, records }) => records.map(({ id }) => `${title} ${id}`));
  const known = new Set(keysOf(holdings));
  const contacts = holdings.flatMap(({ records }) => records.flatMap((record) => record.contacts ?? []));
  const others: string[] = [];
  for (const contact of new Map(contacts.map((text) => [parsePerson(text)?.key, text])).values()) {
    const person = parsePerson(contact);
    if (person && keysOf(await findHoldings(db, person)).some((key) => !known.has(key))) others.push(contact);
  }
  return others;
}
