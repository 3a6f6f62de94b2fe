import { createHmac } from "node:crypto";
import type { Reader } from "@database/connection";
import type { Tables } from "@database/tables";
import type { Change } from "~/platform/changes.server";
import { aliasOf, listContacts, withAliases, type Person } from "./person.server";
import { listFrozenContacts } from "./quote-stores.server";
import { findRecords } from "./store.server";
import { STORES } from "./stores.server";

/** Returns how many records were erased. */
export async function erasePerson(change: Change, secret: Buffer, person: Person): Promise<number> {
  const aliases = await withAliases(change.tx, person);
  for (const alias of aliases)
    await noteErasure(change, { fingerprint: fingerprintOf(secret, alias), at: change.at });
  return eraseRecords(change, aliases);
}

/** Applies to a restored database the erasures that it lacks. `secret` is the replaced database's. */
export async function repeatErasures(
  change: Change,
  secret: Buffer,
  erasures: Tables["erasures"][],
): Promise<number> {
  const missed = new Set<string>();
  for (const erasure of erasures) if (await noteErasure(change, erasure)) missed.add(erasure.fingerprint);
  if (missed.size === 0) return 0;
  let erased = 0;
  for (const person of await listKnownPeople(change.tx)) {
    if (missed.delete(fingerprintOf(secret, person)))
      erased += await eraseRecords(change, await withAliases(change.tx, person));
  }
  return erased;
}

/** An HMAC, because a plain hash of a phone number is easy to reverse. */
export function fingerprintOf(secret: Buffer, { key, onlyName }: Person): string {
  return createHmac("sha256", secret)
    .update(JSON.stringify(["erasure", key, onlyName]))
    .digest("hex");
}

/** Returns false if it was already recorded. */
async function noteErasure({ tx }: Change, erasure: Tables["erasures"]): Promise<boolean> {
  const inserted = await tx.insertInto("erasures").orIgnore().values(erasure).returning("at").execute();
  return inserted.length > 0;
}

async function eraseRecords(change: Change, aliases: Person[]): Promise<number> {
  let erased = 0;
  for (const store of STORES) {
    if (!("erase" in store)) continue;
    const ids = (await findRecords(change.tx, store, aliases)).map(({ id }) => id);
    await store.erase(change, ids);
    erased += ids.length;
  }
  return erased;
}

async function listKnownPeople(db: Reader): Promise<Person[]> {
  const contacts = await listContacts(db, {});
  const others = await db
    .selectFrom("subscribers")
    .select("email")
    .union(db.selectFrom("outbox").select("recipient as email"))
    .execute();
  const withPhones = [...contacts, ...(await listFrozenContacts(db))];
  return [
    ...[...withPhones, ...others].map(({ email }): Person => ({ by: "email", key: email })),
    ...withPhones.map(({ phoneKey }): Person => ({ by: "phoneKey", key: phoneKey })),
    ...contacts.map(aliasOf),
  ];
}
