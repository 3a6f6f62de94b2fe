import { CsvError, parse } from "csv-parse/sync";
import { cleanText } from "~/lib/turkish-text";
import { t } from "~/locales/translate";
import { Refusal } from "~/platform/refusal";
import { decodeSheet } from "./decode.server";
import { bestHeader, findHeader, likelyHeader, type Table } from "./header.server";

const SEPARATORS = [";", ",", "\t", "|"];
const HEAD_LENGTH = 64 * 1024;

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
    return { rows: parseRows(text, header.separator, false), header };
  } catch (error) {
    if (!(error instanceof CsvError)) throw error;
    throw new Refusal(
      t("sheet:rowProblem", { row: Number(error.records) + 1, message: t("sheet:row.openQuote") }),
    );
  }
}

function parseRows(text: string, delimiter: string, isExcerpt: boolean): string[][] {
  const rows = parse(text, {
    delimiter,
    record_delimiter: ["\r\n", "\n", "\r"],
    relax_column_count: true,
    relax_quotes: true,
    // Lets a quoted cell follow a space; with tabs it would swallow empty cells.
    ltrim: delimiter !== "\t",
    skip_records_with_error: isExcerpt,
  });
  return rows.map((cells) => cells.map(cleanText));
}
