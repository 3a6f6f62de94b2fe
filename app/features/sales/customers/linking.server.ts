import { sql } from "kysely";
import type { Reader, Writer } from "@database/connection";
import { anyOf, hasRows } from "@database/expressions";
import type { CustomerDetails, Quote } from "~/features/sales/quotes/quote";
import { phoneKey } from "~/lib/phone.server";
import type { Change } from "~/platform/changes.server";
import { draftOf, type Contact } from "./customer";
import { indexAround } from "./matching.server";
import { isSameCompany, isSamePerson } from "./names";
import { findCustomer } from "./queries.server";
import { writeCustomer } from "./writes.server";

/** Whose a visitor's message or request seems to be. It only reads, and its answer is for the panel alone. */
export async function customerOfEnquiry(
  db: Reader,
  details: Parameters<typeof draftOf>[0],
): Promise<number | null> {
  const draft = draftOf(details);
  return (await indexAround(db, [draft])).find(draft, "visitor")?.id ?? null;
}

/**
 * For a quote that the seller saves: finds or makes its customer, if it has none. A customer's blank address and tax
 * details are filled from it, because no visitor can type those. One that is only a copy of this quote follows it.
 */
export async function customerOfQuote(
  change: Change,
  details: CustomerDetails,
  linkedId: number | null,
  quoteId?: number,
): Promise<number> {
  const draft = draftOf(details);
  const known =
    (await findCustomer(change.tx, linkedId)) ??
    (await indexAround(change.tx, [draft])).find(draft, "seller");
  if (!known) {
    const id = await writeCustomer(change, { ...draft, isAutomatic: true });
    await adoptEnquiries(change.tx, draft.contacts);
    return id;
  }
  const others = change.tx
    .selectFrom("quotes")
    .where("customerId", "=", known.id)
    .where("id", "!=", quoteId ?? 0);
  if (known.isAutomatic && !(await hasRows(others)))
    return writeCustomer(change, {
      ...known,
      ...draft,
      notes: known.notes,
      discountSteps: known.discountSteps,
    });
  const isSame =
    known.kind === draft.kind &&
    (draft.kind === "company" ? isSameCompany : isSamePerson)(known.name, draft.name);
  const blanks = (["address", "taxOffice", "taxNumber"] as const).filter(
    (field) => !known[field] && draft[field],
  );
  if (isSame && blanks.length > 0)
    await writeCustomer(change, {
      ...known,
      ...Object.fromEntries(blanks.map((field) => [field, draft[field]])),
    });
  return known.id;
}

/** After `deleteDraft`: a record that followed the draft's details goes back to the former ones too. */
export async function restoreCustomer(change: Change, { id, draft, customerId }: Quote): Promise<void> {
  if (draft?.formerCustomer && customerId)
    await customerOfQuote(change, draft.formerCustomer, customerId, id);
}

/** Links the earlier messages and requests from these contacts that have no customer yet. */
export async function adoptEnquiries(tx: Writer, contacts: Contact[]): Promise<void> {
  const phones = contacts.map(({ phone }) => phone && phoneKey(phone)).filter(Boolean);
  const emails = contacts.map(({ email }) => email).filter(Boolean);
  for (const table of ["messages", "quotes"] as const) {
    const rows = await tx
      .selectFrom(table)
      .select([
        "id",
        "name",
        "phone",
        "email",
        sql<string>`${sql.raw(table === "quotes" ? "company" : "''")}`.as("company"),
      ])
      .where("customerId", "is", null)
      .where((row) => row("phoneKey", "in", anyOf(phones)).or("email", "in", anyOf(emails)))
      .execute();
    const drafts = rows.map(draftOf);
    const index = await indexAround(tx, drafts);
    const owners = drafts.map((draft) => index.find(draft, "visitor")?.id);
    await writeLinks(
      tx,
      table,
      rows.flatMap(({ id }, place) => (owners[place] ? [[id, owners[place]]] : [])),
    );
  }
}

export async function writeLinks(
  tx: Writer,
  table: "messages" | "quotes",
  links: [id: number, customerId: number | null][],
): Promise<void> {
  await sql`
    update ${sql.table(table)} set customerId = link.value ->> 1
    from json_each(${JSON.stringify(links)}) as link where ${sql.table(table)}.id = link.value ->> 0`.execute(
    tx,
  );
}
