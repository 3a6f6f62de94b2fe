import type { SelectQueryBuilder } from "kysely";
import type { Reader } from "@database/connection";
import type { Tables } from "@database/tables";
import { isSamePerson } from "~/features/sales/customers/names";
import { isEmail, normalizeEmail } from "~/lib/email";
import { phoneKey } from "~/lib/phone.server";

/** Somebody known by one e-mail address or one phone number, in the form that the tables store. */
export interface Person {
  by: "email" | "phoneKey";
  key: string;
  /** Narrows a number to its records that have this name and no e-mail address. */
  onlyName?: string;
}

const MIN_PHONE_DIGITS = 7;

export function parsePerson(text: string): Person | null {
  const email = normalizeEmail(text);
  if (isEmail(email)) return { by: "email", key: email };
  const key = /^[\d\s+()./-]+$/.test(text) ? phoneKey(text) : "";
  return key.length >= MIN_PHONE_DIGITS ? { by: "phoneKey", key } : null;
}

interface Contact {
  name: string;
  email: string;
  phoneKey: string;
}

type Holder = "messages" | "quotes" | "customerContacts";

/** The contact details in messages, quotes and customers, each combination once. */
export function listContacts(db: Reader, where: Partial<Contact>): Promise<Contact[]> {
  const from = (table: Holder): SelectQueryBuilder<Tables, Holder, Contact> =>
    db
      .selectFrom(table)
      .select(["name", "email", "phoneKey"])
      .where((row) => row.and(where));
  return from("messages").union(from("quotes")).union(from("customerContacts")).execute();
}

/**
 * Returns the person and, for an e-mail address, the phone-only records that share a number and a name with it. The
 * name must match, because colleagues may share a number.
 */
export async function withAliases(db: Reader, person: Person): Promise<Person[]> {
  if (person.by !== "email") return [{ ...person }];
  const aliases = new Map<string, Person>();
  for (const own of await listContacts(db, { email: person.key })) {
    if (!own.phoneKey) continue;
    aliases.set(`${own.phoneKey} ${own.name}`, aliasOf(own));
    for (const other of await listContacts(db, { phoneKey: own.phoneKey, email: "" }))
      if (isSamePerson(own.name, other.name)) aliases.set(`${other.phoneKey} ${other.name}`, aliasOf(other));
  }
  return [{ ...person }, ...aliases.values()];
}

export function aliasOf({ phoneKey, name }: Contact): Person {
  return { by: "phoneKey", key: phoneKey, onlyName: name };
}
