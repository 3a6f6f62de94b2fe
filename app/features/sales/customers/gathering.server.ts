import { hasRows } from "@database/expressions";
import type { App } from "~/platform/app.server";
import type { Change } from "~/platform/changes.server";
import { combined } from "./combining.server";
import { draftOf, MAX_CONTACTS } from "./customer";
import { adoptEnquiries, writeLinks } from "./linking.server";
import { CustomerIndex } from "./matching.server";
import { writeCustomers, type CustomerWrite } from "./writes.server";

/** The row that the migration leaves, since SQL cannot fold a name or read a phone number. */
const PENDING = "ungatheredQuotes";

/** Finishes the upgrade of a site whose quotes are older than its customers. */
export async function gatherAfterUpgrade(app: App): Promise<void> {
  if (!(await hasRows(app.db.read.selectFrom("settings").where("name", "=", PENDING)))) return;
  await app.changes.commit({ source: "schedule" }, async (change) => {
    await change.tx.deleteFrom("settings").where("name", "=", PENDING).execute();
    await gatherQuotes(change);
    return null;
  });
}

/** Makes customers of all the quotes that have none. The newest details win, and older ones fill their blanks. */
export async function gatherQuotes(change: Change): Promise<void> {
  const quotes = await change.tx
    .selectFrom("quotes")
    .select([
      "id",
      "name",
      "company",
      "phone",
      "email",
      "city",
      "address",
      "taxOffice",
      "taxNumber",
      "isSample",
    ])
    .where("customerId", "is", null)
    .where("status", "!=", "spam")
    .orderBy("id", "desc")
    .execute();
  const gathered: (CustomerWrite & { quoteIds: number[] })[] = [];
  // Apart, so that removing the sample takes no real customer along.
  const [real, samples] = [
    new CustomerIndex<(typeof gathered)[number]>(),
    new CustomerIndex<(typeof gathered)[number]>(),
  ];
  for (const quote of quotes) {
    const draft = draftOf(quote);
    const index = quote.isSample ? samples : real;
    const known = index.find(draft, "seller");
    const customer = known ?? { ...draft, isAutomatic: true, isSample: quote.isSample === 1, quoteIds: [] };
    if (known) {
      const whole = combined(known, draft);
      Object.assign(known, whole, { contacts: whole.contacts.slice(0, MAX_CONTACTS) });
    } else gathered.push(customer);
    customer.quoteIds.push(quote.id);
    index.add(customer, draft);
  }
  const ids = await writeCustomers(change, gathered.reverse());
  await writeLinks(
    change.tx,
    "quotes",
    gathered.flatMap(({ quoteIds }, place) =>
      quoteIds.map((id): [number, number | null] => [id, ids[place] ?? null]),
    ),
  );
  await adoptEnquiries(
    change.tx,
    gathered.flatMap(({ contacts }) => contacts),
  );
}
