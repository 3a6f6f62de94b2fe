import { nextVersion } from "@database/expressions";
import { insertRow } from "@database/rows";
import { phoneKey } from "~/lib/phone.server";
import { foldText, sortKey } from "~/lib/turkish-text";
import type { Change } from "~/platform/changes.server";
import type { CustomerDraft } from "./customer";

/** Adds a customer, or replaces the one with that id. */
export async function writeCustomer(
  { tx, at, isSample }: Change,
  { contacts, ...draft }: CustomerDraft,
  storedId?: number,
): Promise<number> {
  const { kind, name, city, address, taxOffice, taxNumber, notes } = draft;
  const keyed = contacts.map((contact) => ({ ...contact, phoneKey: phoneKey(contact.phone) }));
  const words = [name, city, taxNumber, ...keyed.flatMap((each) => [each.name, each.email, each.phoneKey])];
  const row = {
    kind,
    name,
    city,
    address,
    taxOffice,
    taxNumber,
    notes,
    discountSteps: JSON.stringify(draft.discountSteps),
    searchKey: foldText(words.join(" ")),
    sortKey: sortKey(name),
    isSample,
  };
  const customerId = storedId ?? (await insertRow(tx, "customers", { ...row, createdAt: at }));
  if (storedId !== undefined) {
    await tx
      .updateTable("customers")
      .set({ ...row, version: nextVersion })
      .where("id", "=", storedId)
      .execute();
    await tx.deleteFrom("customerContacts").where("customerId", "=", storedId).execute();
  }
  const rows = keyed.map((contact, position) => ({ ...contact, customerId, position }));
  if (rows.length > 0) await tx.insertInto("customerContacts").values(rows).execute();
  return customerId;
}
