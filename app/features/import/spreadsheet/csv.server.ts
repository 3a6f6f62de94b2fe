import { analyse } from "chardet";
import { CsvError, parse } from "csv-parse/sync";
import { cleanText } from "~/lib/turkish-text";
import { t } from "~/locales/translate";
import { Refusal } from "~/platform/refusal";
import { bestHeader, findHeader, likelyHeader, ROWS_TO_SEARCH } from "./header.server";
import { pastLimit, rowCounter, SHEET_LIMITS } from "./limits";
import type { Source } from "./source";
import { swallowsCells } from "./stray-quotes.server";
import type { Header } from "./table";

const SEPARATORS = [";", ",", "\t", "|"];
const HEAD_LENGTH = 64 * 1024;
// Blank rows and cells cost time too, though the limits do not count them.
const MAX_RECORDS = 4 * SHEET_LIMITS.rows;
const MAX_SEPARATORS = 5 * SHEET_LIMITS.cells;

/**
 * chardet's names for the accepted encodings, in order of preference. It suggests UTF-8 only when nearly all bytes
 * are valid, but ranks it low after one bad byte. It takes a short Turkish file for Latin-1, which Windows-1254 also
 * decodes.
 */
const ENCODINGS = [
  ["UTF-16LE", "utf-16le"],
  ["UTF-16BE", "utf-16be"],
  ["UTF-8", "utf-8"],
  ["windows-1254", "windows-1254"],
  ["ISO-8859-9", "windows-1254"],
  ["windows-1252", "windows-1254"],
  ["ISO-8859-1", "windows-1254"],
];
const ENCODING_SAMPLE_BYTES = 256 * 1024;

/** The separator is the one under which the header names the most columns. */
export function readCsv(bytes: Buffer): Source {
  if (bytes.length > SHEET_LIMITS.textBytes) throw pastLimit("textBytes");
  // Excel reads a first line `sep=;` as an instruction, and does not count it as a row.
  const text = decode(bytes).replace(/^"?sep=."?\r?\n/i, "");
  if (text.trim() === "") throw new Refusal(t("sheet:file.empty"));
  if (/^\s*(<[a-z!?]|MIME-Version:)/i.test(text)) throw new Refusal(t("sheet:file.webPage"));
  if (text.slice(0, 100).includes("\0")) throw new Refusal(t("sheet:file.encoding"));

  const heads = SEPARATORS.map((separator) => ({
    separator,
    rows: parseRows(text.slice(0, HEAD_LENGTH), separator, null),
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

  const rows = parseRows(withoutBlankEnd(text, header.separator), header.separator, header);
  return {
    table: { rows, typed: [], header, emphasised: new Set() },
    sheetNames: [],
    sheetName: null,
    notes: [],
    problem: null,
    remarks: [],
    pictures: [],
    readPicture: async () => Buffer.alloc(0),
    stamps: [],
  };
}

function decode(bytes: Buffer): string {
  const guesses = analyse(bytes.subarray(0, ENCODING_SAMPLE_BYTES)).map(({ name }): string => name);
  const [, encoding] = ENCODINGS.find(([name = ""]) => guesses.includes(name)) ?? [];
  if (!encoding) throw new Refusal(t("sheet:file.encoding"));
  return new TextDecoder(encoding).decode(bytes);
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

/** With no `header`, parses only enough rows to find one and ignores parse errors. */
function parseRows(text: string, delimiter: string, header: Header | null): string[][] {
  const rows: string[][] = [];
  const count = rowCounter();
  const openQuote = (): Refusal =>
    new Refusal(t("sheet:rowProblem", { row: rows.length + 1, message: t("sheet:row.openQuote") }));
  try {
    parse(text, {
      delimiter,
      record_delimiter: ["\r\n", "\n", "\r"],
      relax_column_count: true,
      relax_quotes: true,
      // Lets a quoted cell follow a space; with tabs it would swallow empty cells.
      ltrim: delimiter !== "\t",
      ...(!header && { to: ROWS_TO_SEARCH, skip_records_with_error: true }),
      on_record(record: string[]) {
        if (header && swallowsCells(record, delimiter, header)) throw openQuote();
        // These control characters are letters from another code page. Stripping them would hide the wrong encoding.
        const cells = record.map((cell) => cell && cleanText(cell.replace(/[\u0080-\u009f]/g, "\uFFFD")));
        if (rows.push(!header || count(cells) ? cells : []) > MAX_RECORDS) throw pastLimit("rows");
        return header ? null : cells;
      },
    });
  } catch (error) {
    throw error instanceof CsvError ? openQuote() : error;
  }
  return rows;
}
