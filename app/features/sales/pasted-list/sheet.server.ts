import { readCsv } from "~/features/import/spreadsheet/csv.server";
import { containerOf } from "~/features/import/spreadsheet/file-type.server";
import { ROWS_TO_SEARCH } from "~/features/import/spreadsheet/header.server";
import { openWorkbook } from "~/features/import/spreadsheet/xlsx/workbook.server";
import type { Worksheet } from "~/features/import/spreadsheet/xlsx/worksheet.server";
import { cleanLine } from "~/lib/turkish-text";
import { skip, type Entry } from "./entry";
import { headerFinder } from "./header";
import { headingOf } from "./headings";
import { assertWithin, KILOBYTE, MAX_UNPACKED_BYTES } from "./limits";
import { lineReader } from "./lines";
import { rowReader } from "./rows";

const SHEETS_TO_SEARCH = 10;

type Sheet = Pick<Worksheet, "rows" | "emphasised" | "hiddenRows">;

/** Of a CSV file, or of a workbook's first sheet that has a row of titles, or else anything at all. */
export async function entriesOfFile(bytes: Buffer): Promise<Iterable<Entry>> {
  if (containerOf(bytes) === "text") {
    assertWithin("csvBytes", bytes.length / KILOBYTE);
    return entriesOfSheet({ ...readCsv(bytes).table, hiddenRows: [] }, []);
  }
  const workbook = await openWorkbook(bytes, MAX_UNPACKED_BYTES);
  let chosen: { name: string; sheet: Sheet } | undefined;
  for (const name of workbook.sheetNames.slice(0, SHEETS_TO_SEARCH)) {
    const sheet = await workbook.read(name);
    const isList = headerIndex(sheet.rows) >= 0;
    if (isList || !chosen?.sheet.rows.length) chosen = { name, sheet };
    if (isList) break;
  }
  const unread = workbook.sheetNames.filter((name) => name !== chosen?.name);
  return chosen ? entriesOfSheet(chosen.sheet, unread) : [];
}

function headerIndex(rows: string[][]): number {
  const findHeader = headerFinder();
  return rows
    .slice(0, ROWS_TO_SEARCH)
    .findIndex((cells) => cells.filter(Boolean).length > 1 && findHeader(cells));
}

function* entriesOfSheet(
  { rows, emphasised, hiddenRows }: Sheet,
  unread: string[],
): Generator<Entry, void, void> {
  const filled: { cells: string[]; row: number }[] = [];
  let length = 0;
  rows.forEach((cells, index) => {
    if (cells.length === 0) return;
    if (cells.some(Boolean)) assertWithin("rows", filled.push({ cells, row: index + 1 }));
    for (const cell of cells) length += cell.length;
  });
  assertWithin("sheetLength", length);

  const headerRow = headerIndex(rows) + 1;
  const readLine = lineReader();
  const readRow = rowReader(readLine);
  for (const { cells, row } of filled) {
    const text = (): string => cleanLine(cells.join(" "));
    if (hiddenRows.includes(row)) yield skip(text(), "hidden");
    else if (row >= headerRow) yield* readRow(cells, emphasised.has(row));
    // The first area's heading may stand above the titles, as the others do above theirs.
    else yield (row === headerRow - 1 && headingOf(text(), false)) || skip(text(), "title");
  }
  for (const name of unread) yield skip(name, "sheet");
}
