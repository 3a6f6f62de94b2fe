import type { Reader } from "@database/connection";
import { anyOf } from "@database/expressions";
import { MAX_CONTACTS, type Contact, type Customer } from "~/features/sales/customers/customer";
import { isSamePerson } from "~/features/sales/customers/names";
import { readCustomers } from "~/features/sales/customers/queries.server";
import { writeCustomer } from "~/features/sales/customers/writes.server";
import { formatSteps } from "~/features/sales/quotes/discounts";
import { formatDate, formatDateTime, startOf } from "~/lib/dates";
import { phoneKey } from "~/lib/phone.server";
import { foldedWords, foldText } from "~/lib/turkish-text";
import { t } from "~/locales/translate";
import { quoteIdsOf } from "./quote-stores.server";
import { columnsOf, labelled, type Store } from "./store.server";

/** A record is one contact, whose id tells its customer and its place there. */
async function contactsAt(db: Reader, ids: number[]): Promise<[Customer, Contact[]][]> {
  const customers = await readCustomers(
    db,
    ids.map((id) => Math.floor(id / MAX_CONTACTS)),
  );
  return customers.map((customer) => {
    const found = customer.contacts.filter((_, place) => ids.includes(idOf(customer.id, place)));
    return [
      customer,
      customer.contacts.filter((each) => found.some((own) => own === each || isSecondRow(each, own))),
    ];
  });
}

/** A second number or address takes a row of its own. A colleague of the same name has another title, or both. */
function isSecondRow(row: Contact, own: Contact): boolean {
  const isShared = phoneKey(row.phone) === phoneKey(own.phone) || foldText(row.email) === foldText(own.email);
  return (
    own.name !== "" &&
    foldText(row.name) === foldText(own.name) &&
    (!row.title || !own.title || foldText(row.title) === foldText(own.title)) &&
    (!row.phone || !row.email || isShared)
  );
}

function idOf(customerId: number, place: number): number {
  return customerId * MAX_CONTACTS + place;
}

/** The whole customer is about these people: it is one of them, or it has no other contact. */
function isTheirs({ kind, name, contacts }: Customer, theirs: Contact[]): boolean {
  return (
    theirs.length === contacts.length ||
    (kind === "person" && theirs.some((each) => !each.name || isSamePerson(each.name, name)))
  );
}

/** Of a company's notes, the lines that name the contact are theirs. */
function mentions(line: string, { name, phone, email }: Contact): boolean {
  const digits = phoneKey(phone).slice(-10);
  const spaced = (text: string): string => ` ${foldedWords(text).join(" ")} `;
  const isNamed = [name, email].some((detail) => detail && spaced(line).includes(spaced(detail)));
  return isNamed || (digits !== "" && line.replace(/\D/g, "").includes(digits));
}

export const customers: Store = {
  title: () => t("admin:personalData.stores.customers"),
  async find(db, person) {
    const rows = await db
      .selectFrom("customerContacts")
      .select(["customerId", "position"])
      .where((row) => row.and(columnsOf(person)))
      .execute();
    const found = await contactsAt(
      db,
      rows.map(({ customerId, position }) => idOf(customerId, position)),
    );
    return found.flatMap(([customer, theirs]) =>
      theirs.map((contact) => {
        const { name, title, phone, email } = contact;
        const { city, address, taxOffice, taxNumber, discountSteps, notes } = customer;
        const details = isTheirs(customer, theirs)
          ? {
              city,
              address,
              taxOffice,
              taxNumber,
              usualDiscount: formatSteps(discountSteps),
              privateNotes: notes,
            }
          : {
              privateNotes: notes
                .split("\n")
                .filter((line) => mentions(line, contact))
                .join("\n"),
            };
        return {
          id: idOf(customer.id, customer.contacts.indexOf(contact)),
          contacts: [email, phone],
          fields: labelled({
            date: formatDateTime(customer.createdAt),
            customer: customer.name,
            name,
            title,
            email,
            phone,
            ...details,
          }),
        };
      }),
    );
  },
  async erase(change, ids) {
    for (const [customer, theirs] of await contactsAt(change.tx, ids)) {
      if (isTheirs(customer, theirs)) {
        await change.tx.deleteFrom("customers").where("id", "=", customer.id).execute();
        continue;
      }
      const lines = customer.notes.split("\n").filter((line) => !theirs.some((each) => mentions(line, each)));
      const contacts = customer.contacts.filter((each) => !theirs.includes(each));
      await writeCustomer(change, { ...customer, contacts, notes: lines.join("\n").trim() });
    }
  },
};

/** Also those about an accepted quote, since they are no part of the commercial record. */
export const calls: Store = {
  title: () => t("admin:personalData.stores.calls"),
  async find(db, person) {
    const messages = db
      .selectFrom("messages")
      .select("id")
      .where((row) => row.and(columnsOf(person)));
    const quoteIds = await quoteIdsOf(db, person);
    const rows = await db
      .selectFrom("followUps")
      .selectAll()
      .where((row) => row("quoteId", "in", anyOf(quoteIds)).or("messageId", "in", messages))
      .orderBy("id")
      .execute();
    return rows.map(({ id, result, note, nextOn, createdAt }) => ({
      id,
      fields: labelled({
        date: formatDateTime(createdAt),
        status: t(`admin:followUp.results.${result}`),
        privateNotes: note,
        followUpOn: nextOn && formatDate(startOf(nextOn)),
      }),
    }));
  },
  erase: ({ tx }, ids) => tx.deleteFrom("followUps").where("id", "in", anyOf(ids)).execute(),
};
