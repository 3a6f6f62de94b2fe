import { isDeepStrictEqual } from "node:util";
import type { Reader } from "@database/connection";
import { isSamePhone, realTaxNumber, withContact } from "~/features/sales/customers/combining.server";
import {
  MAX_CONTACTS,
  MAX_LENGTHS,
  type Contact,
  type CustomerDraft,
} from "~/features/sales/customers/customer";
import { CustomerIndex } from "~/features/sales/customers/matching.server";
import { isSameCompany, nameKey } from "~/features/sales/customers/names";
import { readCustomers } from "~/features/sales/customers/queries.server";
import { groupBy } from "~/lib/collections";
import { formatNumber } from "~/lib/numbers";
import { foldText } from "~/lib/turkish-text";
import { t } from "~/locales/translate";
import { columnTitle } from "./columns";
import type { SheetRow } from "./row.server";

/** A customer as the sheet leaves it. */
interface Entry extends CustomerDraft {
  id?: number;
}

export interface Plan {
  created: Entry[];
  updated: { before: CustomerDraft; after: Entry }[];
  unchanged: number;
  skipped: { row: number; text: string }[];
  setAside: { row: number; text: string }[];
}

/** A sheet adds and replaces. A blank cell changes nothing, and nobody is deleted. */
export async function planCustomers(db: Reader, rows: SheetRow[]): Promise<Plan> {
  const ids = (await db.selectFrom("customers").select("id").execute()).map(({ id }) => id);
  const entries: Entry[] = (await readCustomers(db, ids)).map((customer) => ({
    ...fieldsOf(customer),
    id: customer.id,
  }));
  const finder = new Finder(entries);
  const plan: Plan = { created: [], updated: [], unchanged: 0, skipped: [], setAside: [] };
  const touched = new Map<Entry, CustomerDraft>();
  const restated = new Set<Contact>();

  for (const row of rows) {
    const known = row.problem ? undefined : finder.find(row);
    const isOwn = known?.id !== undefined && known.id === row.id;
    const next = {
      ...applied(known, row, isOwn && !touched.has(known)),
      contacts: row.draft.contacts.reduce(
        (contacts, added) => withSheetContact(contacts, added, isOwn ? restated : null),
        known?.contacts ?? [],
      ),
    };
    const problem = row.problem ?? overflowOf(next);
    if (problem) {
      plan.skipped.push({ row: row.row, text: problem });
      continue;
    }
    if (known?.id !== undefined && !touched.has(known)) touched.set(known, fieldsOf(known));
    if (!known) plan.created.push(next);
    finder.add(known ? Object.assign(known, next) : next, row);
    plan.setAside.push(...row.unread.map((text) => ({ row: row.row, text })));
  }
  for (const [after, before] of touched) {
    if (isDeepStrictEqual(fieldsOf(after), before)) plan.unchanged++;
    else plan.updated.push({ before, after });
  }
  return plan;
}

class Finder {
  private readonly index: CustomerIndex<Entry>;
  private readonly byId: (id: number | undefined) => Entry[];
  private readonly byName = new Map<string, Entry>();
  /** By the sheet's own numbers, which may be another program's. */
  private readonly byNumber = new Map<number | null, Entry>();
  private readonly numbers = new Map<Entry, number>();

  constructor(stored: Entry[]) {
    this.index = new CustomerIndex(stored);
    this.byId = groupBy(stored, ({ id }) => id);
    for (const entry of stored) this.byName.set(plainKey(entry), entry);
  }

  find({ id, draft }: SheetRow): Entry | undefined {
    const earlier = this.byNumber.get(id);
    if (earlier && nameKey(earlier.name) === nameKey(draft.name)) return earlier;
    // A number counts only beside a second likeness, or another site's sheet would overwrite strangers.
    const [numbered] = id === null ? [] : this.byId(id);
    const isAlike =
      numbered &&
      (isSameCompany(numbered.name, draft.name) || this.index.candidates(draft, "seller").has(numbered));
    if (isAlike) return numbered;
    const found = this.index.find(draft, "seller");
    const itsNumber = found && this.numbers.get(found);
    if (found && (id === null || itsNumber === undefined || itsNumber === id)) return found;
    // Without this, a row that has nothing but a name would be added again by every import.
    const namesake = this.byName.get(plainKey(draft));
    const isBare = !draft.taxNumber && draft.contacts.every(({ phone, email }) => !phone && !email);
    return isBare && (id === null || !namesake || !this.numbers.has(namesake)) ? namesake : undefined;
  }

  add(entry: Entry, { id, draft }: SheetRow): void {
    this.index.add(entry, draft);
    this.byName.set(plainKey(draft), entry);
    if (id === null) return;
    this.byNumber.set(id, entry);
    this.numbers.set(entry, id);
  }
}

function plainKey({ name, city }: CustomerDraft): string {
  return `${nameKey(name)} ${foldText(city)}`;
}

function fieldsOf({
  kind,
  name,
  city,
  address,
  taxOffice,
  taxNumber,
  discountSteps,
  notes,
  contacts,
}: CustomerDraft): CustomerDraft {
  return { kind, name, city, address, taxOffice, taxNumber, discountSteps, notes, contacts };
}

/** `isEdit`: the row is this customer's own from an export, so its name and notes replace the stored ones. */
function applied(
  known: Entry | undefined,
  { draft, statesKind, unread }: SheetRow,
  isEdit: boolean,
): Omit<CustomerDraft, "contacts"> {
  const own = known ?? draft;
  const isNamed = isEdit || (own.kind === "person" && draft.kind === "company");
  const notes = [draft.notes, ...unread].reduce(
    (kept, added) => (kept.includes(added) ? kept : `${kept}\n${added}`.trim()),
    isEdit && draft.notes ? "" : own.notes,
  );
  const isRenamed = isNamed && nameKey(own.name) !== nameKey(draft.name);
  return {
    kind: statesKind || (isRenamed && !isEdit) ? draft.kind : own.kind,
    name: isEdit || isRenamed ? draft.name : own.name,
    city: draft.city || own.city,
    address: draft.address || own.address,
    taxOffice: draft.taxOffice || own.taxOffice,
    taxNumber: realTaxNumber(draft.taxNumber, own.taxNumber),
    discountSteps: draft.discountSteps.length > 0 ? draft.discountSteps : own.discountSteps,
    notes,
  };
}

/** With `restated`, which holds the contacts that earlier rows stood for, a row may also correct a contact. */
function withSheetContact(contacts: Contact[], added: Contact, restated: Set<Contact> | null): Contact[] {
  const same = contacts.find((contact) => isDeepStrictEqual(contact, added));
  const isTheirs = ({ name, phone, email }: Contact): boolean =>
    (name !== "" && name === added.name) ||
    (phone !== "" && isSamePhone(phone, added.phone)) ||
    (email !== "" && email === added.email);
  const own = same ?? (restated && contacts.find((each) => !restated.has(each) && isTheirs(each)));
  if (!own) return withContact(contacts, added);
  const whole = same ?? { ...own, ...Object.fromEntries(Object.entries(added).filter(([, value]) => value)) };
  restated?.add(whole);
  return contacts.map((contact) => (contact === own ? whole : contact));
}

function overflowOf({ contacts, notes }: CustomerDraft): string | null {
  if (contacts.length > MAX_CONTACTS) return t("admin:customers.tooManyContacts", { max: MAX_CONTACTS });
  const limit = { column: columnTitle("notes"), max: formatNumber(MAX_LENGTHS.notes) };
  return notes.length > MAX_LENGTHS.notes ? t("sheet:customers.tooLong", limit) : null;
}
