import { readCsv } from "~/features/import/spreadsheet/csv.server";
import { containerOf } from "~/features/import/spreadsheet/file-type.server";
import { ROWS_TO_SEARCH } from "~/features/import/spreadsheet/header.server";
import type { Grid } from "~/features/import/spreadsheet/table";
import { openWorkbook } from "~/features/import/spreadsheet/xlsx/workbook.server";
import { t } from "~/locales/translate";
import { Refusal } from "~/platform/refusal";
import { columnFinder, type Column } from "./columns";
import { readRow, type SheetRow } from "./row.server";

const SHEETS_TO_SEARCH = 10;

export interface CustomerSheet {
  rows: SheetRow[];
  /** Titles of the columns that were not read, and names of the other sheets. */
  ignoredColumns: string[];
  ignoredSheets: string[];
}

/** A CSV file, or the first sheet of a workbook that has a column of names. */
export async function readCustomerSheet(bytes: Buffer): Promise<CustomerSheet> {
  if (containerOf(bytes) === "text")
    return { ...(rowsOf(readCsv(bytes).table) ?? noHeader()), ignoredSheets: [] };
  const workbook = await openWorkbook(bytes);
  for (const name of workbook.sheetNames.slice(0, SHEETS_TO_SEARCH)) {
    const read = rowsOf(await workbook.read(name));
    if (read) return { ...read, ignoredSheets: workbook.sheetNames.filter((other) => other !== name) };
  }
  return noHeader();
}

function noHeader(): never {
  throw new Refusal(t("sheet:customers.noHeader"));
}

function rowsOf({ rows, typed }: Grid): Omit<CustomerSheet, "ignoredSheets"> | null {
  const columnOf = columnFinder();
  const named = (columns: (Column | null)[]): number =>
    columns.includes("name") || columns.includes("contactName") ? columns.filter(Boolean).length : 0;
  // A workbook's rows and cells have holes.
  const head = Array.from<string[] | undefined>(rows.slice(0, ROWS_TO_SEARCH));
  const candidates = head.map((cells = []) =>
    Array.from<string | undefined>(cells).map((title = "") => columnOf(title)),
  );
  const most = Math.max(0, ...candidates.map(named));
  const index = candidates.findIndex((columns) => named(columns) === most);
  const titles = rows[index];
  if (most === 0 || !titles) return null;
  // Only numbers and addresses may have several columns.
  const columns = (candidates[index] ?? []).map((column, place, all) =>
    column === "phone" || column === "email" || all.indexOf(column) === place ? column : null,
  );
  const isHeader = (cells: string[]): boolean => cells.join() === titles.join();
  return {
    rows: rows.flatMap((cells, place) =>
      place > index && columns.some((column, at) => column && cells[at]) && !isHeader(cells)
        ? [readRow(place + 1, columns, cells, typed[place] ?? [])]
        : [],
    ),
    ignoredColumns: titles.filter((title, place) => title && !columns[place]),
  };
}
