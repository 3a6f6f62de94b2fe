import type { Reader } from "@database/connection";
import { anyOf } from "@database/expressions";
import { phoneKey } from "~/lib/phone.server";
import { foldText } from "~/lib/turkish-text";
import type { Customer, CustomerDraft } from "./customer";
import { isSameCompany, nameKey } from "./names";
import { readCustomers } from "./queries.server";

/** A seller may type their own number for every walk-in customer. Past this many holders a detail tells nothing. */
const MAX_HOLDERS = 20;

type Kind = "phone" | "email" | "taxNumber" | "company";
type Clue = `${Kind} ${string}`;

/** What a visitor types counts only by phone and e-mail. */
export type Source = "visitor" | "seller";

function cluesOf({ kind, name, taxNumber, contacts }: CustomerDraft, source: Source): Clue[] {
  const values: [Kind, string | false][] = [
    ...contacts.flatMap(({ phone, email }): [Kind, string][] => [
      ["phone", phone && phoneKey(phone)],
      ["email", email],
    ]),
    ["taxNumber", source === "seller" && isTaxNumber(taxNumber) && taxNumber],
    ["company", source === "seller" && kind === "company" && nameKey(name)],
  ];
  return [...new Set(values.flatMap(([clue, value]): Clue[] => (value ? [`${clue} ${value}`] : [])))];
}

/** Accountants write 11111111111 for anybody whose number they lack, so it tells nobody apart. */
export function isTaxNumber(text: string): boolean {
  return !/^(\d)\1*$|^$/.test(text);
}

/** Finds customers in memory by their numbers, addresses, tax numbers and company names. */
export class CustomerIndex<Entry extends CustomerDraft> {
  private readonly holders = new Map<Clue, Set<Entry>>();

  constructor(entries: Entry[] = []) {
    for (const entry of entries) this.add(entry);
  }

  /** Call it again once an entry has gained a detail. */
  add(entry: Entry, details: CustomerDraft = entry): void {
    for (const clue of cluesOf(details, "seller"))
      this.holders.set(clue, (this.holders.get(clue) ?? new Set<Entry>()).add(entry));
  }

  /** All that share a detail with it, each with the kinds that it shares. */
  candidates(draft: CustomerDraft, source: Source): Map<Entry, Set<string>> {
    const shared = new Map<Entry, Set<string>>();
    for (const clue of cluesOf(draft, source)) {
      const holders = this.holders.get(clue) ?? new Set<Entry>();
      if (holders.size > MAX_HOLDERS) continue;
      for (const entry of holders)
        shared.set(entry, (shared.get(entry) ?? new Set<string>()).add(clue.replace(/ .*/, "")));
    }
    return shared;
  }

  /** The one that shares the most with it. None if two tie, as an architect's two hotels may. */
  find(draft: CustomerDraft, source: Source): Entry | undefined {
    const [best, next] = [...this.candidates(draft, source)]
      .filter(([entry, kinds]) => mayBeSame(entry, draft, kinds))
      .map(([entry, kinds]) => ({
        entry,
        score: kinds.size + (kinds.has("taxNumber") ? 4 : 0) + (entry.kind === draft.kind ? 0.5 : 0),
      }))
      .sort((a, b) => b.score - a.score);
    return best && best.score !== next?.score ? best.entry : undefined;
  }
}

function mayBeSame(one: CustomerDraft, other: CustomerDraft, shared: Set<string>): boolean {
  if (isTaxNumber(one.taxNumber) && isTaxNumber(other.taxNumber)) return one.taxNumber === other.taxNumber;
  if (one.kind === "company" && other.kind === "company" && !isSameCompany(one.name, other.name))
    return false;
  // Many towns have a Grand Otel.
  const isByNameAlone = shared.size === 1 && shared.has("company");
  return !isByNameAlone || !one.city || !other.city || foldText(one.city) === foldText(other.city);
}

/** An index of the stored customers that share a detail with any of these. */
export async function indexAround(db: Reader, drafts: CustomerDraft[]): Promise<CustomerIndex<Customer>> {
  const clues = drafts.flatMap((draft) => cluesOf(draft, "seller"));
  const valuesOf = (kind: Kind): string[] =>
    clues.filter((clue) => clue.startsWith(kind)).map((clue) => clue.slice(kind.length + 1));
  const contacts = db.selectFrom("customerContacts").select("customerId as id");
  const customers = db.selectFrom("customers").select("id");
  const rows = await contacts
    .where("phoneKey", "in", anyOf(valuesOf("phone")))
    .union(contacts.where("email", "in", anyOf(valuesOf("email"))))
    .union(customers.where("taxNumber", "in", anyOf(valuesOf("taxNumber"))))
    .union(customers.where("nameKey", "in", anyOf(valuesOf("company"))))
    .execute();
  return new CustomerIndex(
    await readCustomers(
      db,
      rows.map(({ id }) => id),
    ),
  );
}

/** Every stored customer that shares a detail with it, for the seller to choose from. */
export async function similarCustomers(db: Reader, draft: CustomerDraft): Promise<Customer[]> {
  return [...(await indexAround(db, [draft])).candidates(draft, "seller").keys()];
}
