import { setImmediate as nextTurn } from "node:timers/promises";
import type { Reader } from "@database/connection";
import { withAliases, parsePerson, type Person } from "./person.server";
import type { RecordGroup } from "./records";
import { findRecords } from "./store.server";
import { STORES } from "./stores.server";

export async function findPersonalData(db: Reader, person: Person): Promise<RecordGroup[]> {
  const groups: RecordGroup[] = [];
  const aliases = await withAliases(db, person);
  for (const store of STORES) {
    await nextTurn();
    const records = await findRecords(db, store, aliases);
    const keptBecause = "keptBecause" in store ? store.keptBecause() : null;
    if (records.length > 0) groups.push({ title: store.title(), keptBecause, records });
  }
  return groups;
}

/** Contact details in these records that match further records. They are only suggested, as they may be a colleague's. */
export async function otherContacts(db: Reader, sought: Person, groups: RecordGroup[]): Promise<string[]> {
  const keysOf = (found: RecordGroup[]): string[] =>
    found.flatMap(({ title, records }) => records.map(({ id }) => `${title} ${id}`));
  const known = new Set(keysOf(groups));
  const contacts = groups.flatMap(({ records }) => records.flatMap((record) => record.contacts ?? []));
  const others: string[] = [];
  for (const contact of new Map(contacts.map((text) => [parsePerson(text)?.key, text])).values()) {
    const person = parsePerson(contact);
    if (!person || person.key === sought.key) continue;
    if (keysOf(await findPersonalData(db, person)).some((key) => !known.has(key))) others.push(contact);
  }
  return others;
}
