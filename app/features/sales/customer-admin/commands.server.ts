import { combined, isSamePhone, withContact } from "~/features/sales/customers/combining.server";
import {
  draftOf,
  MAX_CONTACTS,
  MAX_LENGTHS,
  type Customer,
  type CustomerDraft,
} from "~/features/sales/customers/customer";
import { adoptEnquiries, writeLinks } from "~/features/sales/customers/linking.server";
import { nameKey } from "~/features/sales/customers/names";
import { findCustomer } from "~/features/sales/customers/queries.server";
import { writeCustomer } from "~/features/sales/customers/writes.server";
import { formatSteps } from "~/features/sales/quotes/discounts";
import { formatNumber } from "~/lib/numbers";
import { foldText } from "~/lib/turkish-text";
import { t } from "~/locales/translate";
import type { App } from "~/platform/app.server";
import type { Activity, Actor } from "~/platform/changes.server";
import { Refusal, requireRecord, requireVersion } from "~/platform/refusal";
import { findEnquiry, type EnquiryKey } from "./links.server";

// No activity here carries a name, so that erasing a customer leaves none in the log.

export function createCustomer(
  app: App,
  actor: Actor,
  draft: CustomerDraft,
): Promise<Activity & { subjectId: number }> {
  return app.changes.commit(actor, async (change) => {
    const id = await writeCustomer(change, draft);
    await adoptEnquiries(change.tx, draft.contacts);
    return { action: "customers.created", subjectId: id, label: "" };
  });
}

export function updateCustomer(
  app: App,
  actor: Actor,
  id: number,
  version: number,
  draft: CustomerDraft,
): Promise<Activity> {
  return app.changes.commit(actor, async (change) => {
    const { contacts: known } = requireVersion(version, await findCustomer(change.tx, id));
    await writeCustomer(change, { ...draft, id });
    // Only new details, or a message that the seller unlinked would come back at every edit.
    const added = draft.contacts.map((contact) => ({
      ...contact,
      phone: known.some(({ phone }) => isSamePhone(phone, contact.phone)) ? "" : contact.phone,
      email: known.some(({ email }) => email === contact.email) ? "" : contact.email,
    }));
    await adoptEnquiries(change.tx, added);
    return { action: "customers.updated", subjectId: id, label: "" };
  });
}

/** Their quotes and messages stay, with their own copies of the details. */
export function deleteCustomer(app: App, actor: Actor, id: number): Promise<Activity> {
  return app.changes.commit(actor, async ({ tx }) => {
    requireRecord(await tx.deleteFrom("customers").where("id", "=", id).returning("id").executeTakeFirst());
    return { action: "customers.deleted", subjectId: id, label: "" };
  });
}

/** Whatever of `other` has no place in the result goes into its notes, so a merge loses nothing. */
export function mergedCustomer(kept: Customer, other: Customer): CustomerDraft {
  const whole = combined(kept, other);
  const isListed = (name: string): boolean =>
    [whole, ...whole.contacts].some((each) => nameKey(each.name) === nameKey(name));
  const differing = (
    label: "city" | "address" | "tax_office" | "tax_number" | "discount",
    valueOf: (of: CustomerDraft) => string,
  ): string[] =>
    valueOf(other) && foldText(valueOf(other)) !== foldText(valueOf(whole))
      ? [`${t(`admin:customers.fields.${label}`)}: ${valueOf(other)}`]
      : [];
  const displaced = [
    ...[kept, other].filter(({ name }) => !isListed(name)).map(({ name }) => name),
    ...other.contacts
      .filter(
        (contact) =>
          !whole.contacts.some((each) =>
            (["name", "title"] as const).every(
              (key) => !contact[key] || foldText(contact[key]) === foldText(each[key]),
            ),
          ),
      )
      .map(({ name, title }) => [name, title].filter(Boolean).join(", ")),
    ...differing("city", (of) => of.city),
    ...differing("address", (of) => of.address),
    ...differing("tax_office", (of) => of.taxOffice),
    ...differing("tax_number", (of) => of.taxNumber),
    ...differing("discount", (of) => formatSteps(of.discountSteps)),
  ];
  const remark =
    displaced.length > 0 && t("admin:customers.merge.remark", { details: displaced.join(" · ") });
  return { ...whole, notes: [...new Set([kept.notes, other.notes, remark])].filter(Boolean).join("\n\n") };
}

type Shown = Pick<Customer, "id" | "version">;

export function mergeCustomers(app: App, actor: Actor, into: Shown, from: Shown): Promise<Activity> {
  return app.changes.commit(actor, async (change) => {
    const { tx } = change;
    const kept = requireRecord(await findCustomer(tx, into.id));
    const other = requireRecord(from.id === into.id ? null : await findCustomer(tx, from.id));
    if (kept.version !== into.version || other.version !== from.version)
      throw new Refusal(t("admin:customers.merge.changed"), { status: 409 });
    const whole = withinLimits(mergedCustomer(kept, other));
    await writeCustomer(change, { ...whole, id: kept.id });
    for (const table of ["messages", "quotes"] as const)
      await tx.updateTable(table).set({ customerId: kept.id }).where("customerId", "=", other.id).execute();
    await tx.deleteFrom("customers").where("id", "=", other.id).execute();
    return { action: "customers.merged", subjectId: kept.id, label: "" };
  });
}

function withinLimits(draft: CustomerDraft): CustomerDraft {
  if (draft.contacts.length > MAX_CONTACTS)
    throw new Refusal(t("admin:customers.tooManyContacts", { max: MAX_CONTACTS }));
  if (draft.notes.length > MAX_LENGTHS.notes)
    throw new Refusal(t("admin:customers.merge.longNotes", { max: formatNumber(MAX_LENGTHS.notes) }));
  return draft;
}

/** Links a message or a quote to a customer, to a new one made from it, or to none. */
export function linkEnquiry(
  app: App,
  actor: Actor,
  key: EnquiryKey,
  to: number | "new" | null,
): Promise<Activity | null> {
  return app.changes.commit(actor, async (change) => {
    const enquiry = requireRecord(await findEnquiry(change.tx, key));
    if (to === enquiry.customerId) return null;
    const draft = draftOf(enquiry);
    const id =
      to === "new"
        ? await writeCustomer(change, draft)
        : to && requireRecord(await findCustomer(change.tx, to)).id;
    await writeLinks(change.tx, key.table, [[key.id, id]]);
    if (to === "new") await adoptEnquiries(change.tx, draft.contacts);
    return { action: id ? "customers.linked" : "customers.unlinked", subjectId: id ?? undefined, label: "" };
  });
}

/** Adds the person who wrote to the contacts of the customer that their message or quote is linked to. */
export function addEnquirer(app: App, actor: Actor, key: EnquiryKey): Promise<Activity> {
  return app.changes.commit(actor, async (change) => {
    const { name, phone, email, customerId } = requireRecord(await findEnquiry(change.tx, key));
    const customer = requireRecord(await findCustomer(change.tx, customerId));
    const contacts = withContact(customer.contacts, { name, title: "", phone, email });
    const draft = withinLimits({ ...customer, contacts });
    await writeCustomer(change, { ...draft, id: customer.id, isAutomatic: false, isSample: false });
    return { action: "customers.updated", subjectId: customer.id, label: "" };
  });
}
