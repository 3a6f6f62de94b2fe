import { readYesNo } from "~/features/catalogue/specifications/notation.server";
import { bodyOf, type Table } from "~/features/import/spreadsheet/table";
import { statesVat, vatWords } from "./vat";

const ROWS_SAMPLED = 500;
const WORDS: [RegExp, boolean][] = [
  [/^(dahil(dir)?|brut|gross|incl\w*)$/, true],
  [/^(haric(tir)?|dahil degil(dir)?|net|excl\w*)$/, false],
];

/**
 * `stated` is a column that says for each row whether KDV is included. `unclear` may be one, such as Dahil and
 * Hariç under a title that does not say of what, or 1 and 0 under one that does not say which is which.
 */
export function judgeVatColumn(table: Table, position: number): "stated" | "unclear" | null {
  const title = table.header.titles[position] ?? "";
  const cells = bodyOf(table)
    .slice(0, ROWS_SAMPLED)
    .map((line) => line.cells[position] ?? "")
    .filter((cell) => cell !== "" && cell !== title);
  const mostly = (test: (cell: string) => boolean): boolean =>
    cells.length > 0 && cells.filter(test).length * 2 >= cells.length;

  const words = vatWords(title);
  const isAboutVat = /\bkdv/.test(words) || /^fiyat ?(tipi|turu|durumu|sekli)$/.test(words);
  if (mostly((cell) => cell.length < 20 && statesVat(cell) !== undefined)) return "stated";
  if (mostly((cell) => wordOf(cell) !== undefined)) {
    if (isAboutVat) return "stated";
    return /nakliye|kargo|montaj|teslim|kurulum|ambalaj|agirlik/.test(words) ? null : "unclear";
  }
  if (!isAboutVat) return null;
  const isYesNo = mostly((cell) => readYesNo(cell) !== undefined);
  if (isYesNo && statesVat(title) !== undefined) return "stated";
  // Under KDV or KDV Oranı, 1 and 0 are rates. Other numbers are amounts, and a shop's tax class says nothing.
  const isOther =
    table.header.columns[position] === "vatPercent" || /oran|rate|kodu?\b|class|sinif|code/.test(words);
  const isTaxable = mostly((cell) => /^(taxable|shipping|none)$/.test(cell));
  return !isOther && !isTaxable && (isYesNo || mostly((cell) => !/\d/.test(cell))) ? "unclear" : null;
}

/** Undefined if the cell says neither. Evet means included, unless the title is like `KDV Hariç`. */
export function readVatCell(cell: string, title: string): boolean | undefined {
  const isYes = readYesNo(cell);
  return isYes === undefined ? (wordOf(cell) ?? statesVat(cell)) : isYes === (statesVat(title) ?? true);
}

function wordOf(cell: string): boolean | undefined {
  if (cell.length > 20) return undefined;
  const words = vatWords(cell);
  return WORDS.find(([pattern]) => pattern.test(words))?.[1];
}
