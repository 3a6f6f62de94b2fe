import { CsvError, parse } from "csv-parse/sync";
import { cleanText } from "~/lib/turkish-text";
import { t } from "~/locales/translate";
import { Refusal } from "~/platform/refusal";
import { decodeSheet } from "./decode.server";
import { bestHeader, findHeader, likelyHeader, ROWS_TO_SEARCH, type Table } from "./header.server";
import { pastLimit, rowCounter, SHEET_LIMITS } from "./limits";

const SEPARATORS = [";", ",", "\t", "|"];
const HEAD_LENGTH = 64 * 1024;
// Blank rows and cells cost time too, though the limits do not count them.
const MAX_RECORDS = 4 * SHEET_LIMITS.rows;
const MAX_SEPARATORS = 5 * SHEET_LIMITS.cells;

/** The separator is the one under which the header names the most columns. */
export function readCsv(bytes: Buffer): Table {
  // Excel reads a first line `sep=;` as an instruction, and does not count it as a row.
  const text = decodeSheet(bytes).replace(/^"?sep=."?\r?\n/i, "");
  if (text.trim() === "") throw new Refusal(t("sheet:file.empty"));

  const heads = SEPARATORS.map((separator) => ({
    separator,
    rows: parseRows(text.slice(0, HEAD_LENGTH), separator, true),
  }));
  const header =
    bestHeader(
      heads.flatMap(({ separator, rows }) => {
        const found = findHeader(rows);
        return found ? [{ ...found, separator }] : [];
      }),
    ) ??
    heads
      .map(({ separator, rows }) => ({ ...likelyHeader(rows), separator }))
      .reduce((widest, next) => (next.titles.length > widest.titles.length ? next : widest));

  try {
    return {
      rows: parseRows(withoutBlankEnd(text, header.separator), header.separator, false),
      typed: [],
      header,
    };
  } catch (error) {
    if (!(error instanceof CsvError)) throw error;
    throw new Refusal(
      t("sheet:rowProblem", { row: Number(error.records) + 1, message: t("sheet:row.openQuote") }),
    );
  }
}

/** Excel writes a line of separators for each formatted row below the list, at times a million of them. */
function withoutBlankEnd(text: string, separator: string): string {
  let end = text.length;
  while (end > 0 && `${separator}\r\n `.includes(text.charAt(end - 1))) end--;
  let separators = 0;
  for (let at = text.indexOf(separator); at >= 0 && at < end; at = text.indexOf(separator, at + 1)) {
    if (++separators > MAX_SEPARATORS) throw pastLimit("cells");
  }
  // The last row keeps its own separators, in case it is the header.
  return text.slice(0, end + text.slice(end).search(/[\r\n]|$/));
}

function parseRows(text: string, delimiter: string, isExcerpt: boolean): string[][] {
  const rows: string[][] = [];
  const count = rowCounter();
  parse(text, {
    delimiter,
    record_delimiter: ["\r\n", "\n", "\r"],
    relax_column_count: true,
    relax_quotes: true,
    // Lets a quoted cell follow a space; with tabs it would swallow empty cells.
    ltrim: delimiter !== "\t",
    skip_records_with_error: isExcerpt,
    ...(isExcerpt && { to: ROWS_TO_SEARCH }),
    on_record(record: string[]) {
      const cells = record.map((cell) => cell && cleanText(cell));
      if (rows.push(isExcerpt || count(cells) ? cells : []) > MAX_RECORDS) throw pastLimit("rows");
      return isExcerpt ? cells : null;
    },
  });
  return rows;
}
