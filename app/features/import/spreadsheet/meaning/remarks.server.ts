import type { Known } from "~/features/import/spreadsheet/lone-rows.server";
import { looksLikeCode, visibleLines } from "~/features/import/spreadsheet/rows.server";
import { type Remark, type Table, isPrice } from "~/features/import/spreadsheet/table";
import { excerpt } from "~/lib/turkish-text";
import { t } from "~/locales/translate";

export function remarksAbove({ rows, header }: Table): Remark[] {
  return rows.slice(0, header.index).flatMap((cells, index) => remarksIn(index + 1, cells));
}

/** A note or a second header fills several cells, and then looks like a product without a price. */
export function remarksBetween(table: Table, known: Known): Remark[] {
  const { columns } = table.header;
  const [codeAt, nameAt] = [columns.indexOf("code"), columns.indexOf("name")];
  const isPriced = (cells: string[]): boolean =>
    cells.filter(Boolean).length > 1 &&
    columns.some((role, at) => isPrice(role) && /^[^\p{L}]*\d|^\p{L}{2,3} ?\d/u.test(cells[at] ?? ""));
  const lines = visibleLines(table);
  const lastPriced = lines.findLast(({ cells }) => isPriced(cells))?.row ?? 0;
  const parentAt = columns.indexOf("parentCode");
  const parentCodes = new Set(lines.flatMap(({ cells }) => cells[parentAt] || []));
  return lines.flatMap(({ row, cells }): Remark[] => {
    const [code = "", name = ""] = [cells[codeAt], cells[nameAt]];
    if (isPriced(cells) || known.isProduct(code) || known.isProduct(name)) return [];
    if (parentCodes.has(code) || (cells[parentAt] && cells[columns.indexOf("options")])) return [];
    if (!looksLikeCode(code))
      return remarksIn(row, cells).map((remark) => ({ ...remark, isAmongRows: row < lastPriced }));
    // Probably a product, but it could be a numbered note, so check it loosely.
    const place = t("sheet:places.row", { row });
    return cells.flatMap((text, at) =>
      text && columns[at] !== "description" ? { text, place, isLoose: true } : [],
    );
  });
}

/** Checks each cell separately, since it may be its column's unit, and the whole row as a sentence. */
function remarksIn(row: number, cells: string[]): Remark[] {
  const filled = cells.filter(Boolean);
  const alone = filled.length > 1 && !/iban|hesa[bp]/i.test(filled.join().replaceAll("İ", "i")) ? filled : [];
  return [filled.join(" "), ...alone].map((text) => ({ text, place: t("sheet:places.row", { row }) }));
}

export function quote(text: string): string {
  return excerpt(text, 120);
}
