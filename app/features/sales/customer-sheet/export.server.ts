import writeXlsx, { type Cell } from "write-excel-file/node";
import type { Reader } from "@database/connection";
import { escapeCellText } from "~/features/import/spreadsheet/xlsx/escapes";
import type { Contact, Customer } from "~/features/sales/customers/customer";
import { readCustomers } from "~/features/sales/customers/queries.server";
import { formatSteps } from "~/features/sales/quotes/discounts";
import { guardTypedText } from "~/lib/text-guard";
import { t } from "~/locales/translate";
import { COLUMNS, columnTitle, type Column } from "./columns";

const WIDE: Column[] = ["name", "address", "notes", "contactName", "email"];

/** Every cell is text, so that numbers keep their zeros and nothing runs as a formula. */
export async function customerWorkbook(db: Reader): Promise<Buffer> {
  const ids = (await db.selectFrom("customers").select("id").execute()).map(({ id }) => id);
  const rows = (await readCustomers(db, ids)).flatMap((customer) => {
    const [first, ...others] = customer.contacts;
    const { id, name } = customer;
    return [
      { ...detailCells(customer), ...contactCells(first) },
      ...others.map((contact) => ({ id: String(id), name, ...contactCells(contact) })),
    ];
  });
  const cell = (text = ""): Cell =>
    text ? { value: escapeCellText(guardTypedText(text)), type: String, format: "@" } : null;
  const data = [
    COLUMNS.map((column): Cell => ({ value: columnTitle(column), fontWeight: "bold" })),
    ...rows.map((row: Cells) => COLUMNS.map((column) => cell(row[column]))),
  ];
  const columns = COLUMNS.map((column) => ({ width: WIDE.includes(column) ? 32 : 17 }));
  return writeXlsx([{ data, columns, sheet: t("admin:nav.customers"), stickyRowsCount: 1 }]).toBuffer();
}

type Cells = Partial<Record<Column, string>>;

function detailCells({
  id,
  kind,
  name,
  city,
  address,
  taxOffice,
  taxNumber,
  discountSteps,
  notes,
}: Customer): Cells {
  const discount = formatSteps(discountSteps);
  return {
    id: String(id),
    name,
    kind: t(`admin:customers.kinds.${kind}`),
    city,
    address,
    taxOffice,
    taxNumber,
    discount,
    notes,
  };
}

function contactCells(contact?: Contact): Cells {
  return { contactName: contact?.name, title: contact?.title, phone: contact?.phone, email: contact?.email };
}
