import { namesRow, type Table } from "~/features/import/spreadsheet/table";
import { foldedWords } from "~/lib/turkish-text";
import { currencyCell } from "./currency";
import { vatWords } from "./vat";

const UNIT_WORD =
  /^(\d+|x|adet|ad|takim|birim|cm|mm|m|mt|metre|inc|kg|g|gr|gram|is|gun|gunu|hafta|ay|kdv|dahil|haric|li|siz|kdvli|kdvsiz|arti|net|brut|bin|kurus)$/;

/** A row of units under the header becomes part of the titles: `Fiyat` over `EUR` is `Fiyat (EUR)`. */
export function withUnitRows(table: Table): Table {
  const { rows, header } = table;
  const index = rows.findIndex((cells, at) => at > header.index && cells.some(Boolean));
  // A title that is merged downwards stands in both rows.
  const units = (rows[index] ?? []).map((cell, position) => (cell === header.titles[position] ? "" : cell));
  const namesProduct = header.columns.some((role, at) => namesRow(role) && units[at]);
  const filled = units.filter((cell) => cell !== "" && cell !== "-");
  if (namesProduct || filled.length === 0 || !filled.every(isUnit)) return table;

  const titles = header.titles.map((title, at) =>
    units[at] ? `${title} (${units[at].replace(/^\((.*)\)$/, "$1")})`.trim() : title,
  );
  return withUnitRows({ ...table, rows: rows.with(index, []), header: { ...header, titles } });
}

function isUnit(cell: string): boolean {
  if (!/[\p{L}\p{Sc}%]/u.test(cell) || /^[\d.,\s]+(tl|₺|adet)$/i.test(cell)) return false;
  return foldedWords(vatWords(cell)).every((word) => UNIT_WORD.test(word) || currencyCell(word));
}
