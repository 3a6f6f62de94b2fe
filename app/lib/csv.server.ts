import { stringify } from "csv-stringify/sync";
import { download } from "./download";
import { guardText } from "./text-guard";

/** As Turkish Excel expects: a byte-order mark, semicolons and decimal commas. No text becomes a formula. */
export function excelCsv(rows: (string | number | null)[][]): Buffer<ArrayBuffer> {
  const cast = { string: guardText, number: (value: number): string => String(value).replace(".", ",") };
  return Buffer.from(
    stringify(rows, {
      bom: true,
      delimiter: ";",
      record_delimiter: "windows",
      quoted_match: /[\n\r\t]/,
      cast,
    }),
  );
}

/** For another program to read: commas, and every value as it is. */
export function plainCsv(rows: string[][]): Buffer<ArrayBuffer> {
  return Buffer.from(stringify(rows, { record_delimiter: "windows" }));
}

export function csvDownload(fileName: string, content: Buffer<ArrayBuffer>): Response {
  return download(fileName, "text/csv; charset=utf-8", content);
}
