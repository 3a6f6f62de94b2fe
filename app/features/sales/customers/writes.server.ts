import { insertRows } from "@database/bulk";
import { anyOf } from "@database/expressions";
import { flag } from "@database/tables";
import { phoneKey } from "~/lib/phone.server";
import { foldText, sortKey } from "~/lib/turkish-text";
import type { Change } from "~/platform/changes.server";
import type { CustomerDraft } from "./customer";
import { nameKey } from "./names";

export interface CustomerWrite extends CustomerDraft {
  /** Of the stored customer that it replaces. */
  id?: number;
  isAutomatic?: boolean;
  isSample?: boolean;
}

/** Gives their ids, in the same order. */
export async function writeCustomers({ tx, at }: Change, customers: CustomerWrite[]): Promise<number[]> {
  const counter = await tx
    .withTables<{ sqlite_sequence: { name: string; seq: number } }>()
    .selectFrom("sqlite_sequence")
    .select("seq")
    .where("name", "=", "customers")
    .executeTakeFirst();
  let lastId = counter?.seq ?? 0;
  const keyed = customers.map((customer) => ({
    ...customer,
    id: customer.id ?? ++lastId,
    contacts: customer.contacts.map(({ name, title, phone, email }) => ({
      name,
      title,
      phone,
      phoneKey: phone && phoneKey(phone),
      email,
    })),
  }));
  const rows = keyed.map(({ id, kind, name, city, address, taxOffice, taxNumber, notes, ...rest }) => ({
    id,
    kind,
    name,
    city,
    address,
    taxOffice,
    taxNumber,
    notes,
    discountSteps: JSON.stringify(rest.discountSteps),
    nameKey: nameKey(name),
    searchKey: foldText(
      [
        name,
        city,
        taxNumber,
        ...rest.contacts.flatMap((each) => [each.name, each.email, each.phoneKey]),
      ].join(" "),
    ),
    sortKey: sortKey(name),
    isAutomatic: flag(rest.isAutomatic ?? false),
    isSample: flag(rest.isSample ?? false),
    createdAt: at,
  }));
  insertRows(tx, "customers", rows, (columns) => {
    const replaced = columns.filter((column) => column !== "id" && column !== "createdAt");
    return `on conflict (id) do update set ${replaced.map((column) => `${column} = excluded.${column}`).join()}, version = version + 1`;
  });
  const ids = keyed.map(({ id }) => id);
  await tx.deleteFrom("customerContacts").where("customerId", "in", anyOf(ids)).execute();
  insertRows(
    tx,
    "customerContacts",
    keyed.flatMap(({ id, contacts }) =>
      contacts.map((each, position) => ({ ...each, customerId: id, position })),
    ),
  );
  return ids;
}

export async function writeCustomer(change: Change, customer: CustomerWrite): Promise<number> {
  const [id = 0] = await writeCustomers(change, [customer]);
  return id;
}
