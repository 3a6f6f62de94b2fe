import type { TypedCell } from "~/features/import/spreadsheet/xlsx/number-style";
import { MAX_LENGTHS, type Contact, type CustomerDraft } from "~/features/sales/customers/customer";
import { parseSteps } from "~/features/sales/quotes/discounts";
import { taxNumberField } from "~/features/settings/schema.server";
import { isEmail, normalizeEmail } from "~/lib/email";
import { parseId } from "~/lib/ids";
import { formatNumber } from "~/lib/numbers";
import { isPhone, MAX_PHONE_LENGTH, plainPhone } from "~/lib/phone.server";
import { SPECIAL_CELLS, unguardText } from "~/lib/text-guard";
import { cleanLine, foldedWords, foldText } from "~/lib/turkish-text";
import { t } from "~/locales/translate";
import { columnTitle, type Column } from "./columns";

const TAX_NUMBER_DIGITS = 10;

export interface SheetRow {
  /** The spreadsheet's own row number. */
  row: number;
  id: number | null;
  draft: CustomerDraft;
  /** The sheet says whether it is a company; otherwise that is a guess. */
  statesKind: boolean;
  /** Values that fit no field, such as a number that cannot be dialled. They are kept in the notes. */
  unread: string[];
  /** Why the row cannot be taken at all. */
  problem: string | null;
}

export function readRow(
  row: number,
  columns: (Column | null)[],
  cells: string[],
  typed: (TypedCell | undefined)[],
): SheetRow {
  const all = (column: Column): string[] =>
    columns.flatMap((each, place) => {
      const cell = cells[place] ?? "";
      return each === column && cell && !SPECIAL_CELLS.keep.test(cell) ? unguardText(cell) : [];
    });
  const line = (column: Column): string => cleanLine(all(column)[0] ?? "");
  const unread: string[] = [];
  const setAside = (column: Column, text: string): [] => {
    unread.push(`${columnTitle(column)}: ${text}`);
    return [];
  };
  const partition = (
    column: Column,
    cell: string,
    parts: string[],
    isValid: (part: string) => boolean,
  ): string[] => {
    if (!parts.every(isValid)) setAside(column, cleanLine(cell));
    return parts.filter(isValid);
  };

  const phones = all("phone").flatMap((cell) => {
    const isNumber = (text: string): boolean => text.length <= MAX_PHONE_LENGTH && isPhone(text);
    const parts = isNumber(plainPhone(cell)) && !/[,;\n]/.test(cell) ? [cell] : cell.split(/[,;/\n]| - /);
    const numbers = parts.map(plainPhone).filter(Boolean);
    return partition("phone", cell, numbers, isNumber).map(withTrunkZero);
  });
  const emails = all("email").flatMap((cell) => {
    const addresses = cell.split(/[,;/\s]+/).filter(Boolean);
    return partition("email", cell, addresses, isEmail).map(normalizeEmail);
  });

  let taxNumber = line("taxNumber").replace(/[\s-]/g, "");
  // A spreadsheet drops the zeros that a tax number may begin with.
  if (typed[columns.indexOf("taxNumber")]?.type === "number" && /^\d{8,9}$/.test(taxNumber))
    taxNumber = taxNumber.padStart(TAX_NUMBER_DIGITS, "0");
  const isTaxNumber = taxNumberField().safeParse(taxNumber).success;
  if (!isTaxNumber) setAside("taxNumber", line("taxNumber"));

  const contactName = line("contactName");
  const name = line("name") || contactName;
  const kind = (["company", "person"] as const).find((each) =>
    t(`sheet:customers.kinds.${each}`)
      .split(",")
      .includes(foldText(line("kind"))),
  );
  if (line("kind") && !kind) setAside("kind", line("kind"));
  const title = line("title");
  const contacts = Array.from(
    { length: Math.max(phones.length, emails.length, contactName || title ? 1 : 0) },
    (_, place): Contact => ({
      name: contactName,
      title,
      phone: phones[place] ?? "",
      email: emails[place] ?? "",
    }),
  );
  const draft: CustomerDraft = {
    // An identity number has eleven digits, and a company's tax number ten.
    kind: kind ?? (!line("name") || /^\d{11}$/.test(taxNumber) ? "person" : "company"),
    name,
    city: line("city"),
    address: all("address")[0] ?? "",
    taxOffice: line("taxOffice"),
    taxNumber: isTaxNumber ? taxNumber : "",
    discountSteps: parseSteps(line("discount")) ?? setAside("discount", line("discount")),
    notes: all("notes")[0] ?? "",
    contacts,
  };
  return {
    row,
    id: parseId(line("id")),
    draft,
    statesKind: kind !== undefined,
    unread,
    problem: problemOf({ ...draft, contactName, title }),
  };
}

/** A spreadsheet drops the zero of 0532…, and the plus of +90…. */
function withTrunkZero(phone: string): string {
  return /^(90)?[2-58]\d{9}$/.test(phone) ? `0${phone.slice(-10)}` : phone;
}

type Limited = keyof typeof MAX_LENGTHS;

function problemOf(values: Record<Limited, string>): string | null {
  const words = foldedWords(values.name).join(" ");
  if (!words) return t("sheet:customers.noName");
  if (/^((genel|ara) )?toplam( \d+)*$/.test(words)) return t("sheet:customers.totalRow");
  for (const column of ["name", "city", "address", "taxOffice", "notes", "contactName", "title"] as const) {
    const place = { column: columnTitle(column), max: formatNumber(MAX_LENGTHS[column]) };
    if (values[column].length > MAX_LENGTHS[column]) return t("sheet:customers.tooLong", place);
    if (values[column].includes("\uFFFD")) return t("sheet:customers.brokenLetters", place);
    if (SPECIAL_CELLS.formulaError.test(values[column])) return t("sheet:customers.formulaError", place);
  }
  return null;
}
