import type { SheetRow } from "~/features/product-sheet/columns";
import type { Known } from "~/features/product-sheet/lone-rows.server";
import { looksLikeCode, visibleLines } from "~/features/product-sheet/rows.server";
import type { Remark, Table } from "~/features/product-sheet/table";
import { t } from "~/locales/translate";
import { isPrice } from "./prices.server";

export function remarksAbove({ rows, header }: Table): Remark[] {
  return rows.slice(0, header.index).flatMap((cells, index) => remarksIn(index + 1, cells));
}

/** A note may fill several cells, and then looks like a product without a price. */
export function remarksBetween(table: Table, rows: SheetRow[], known: Known): Remark[] {
  const products = rows.filter(({ values, problems }) => {
    const { code = "", name = "", priceKurus, discountPriceKurus } = values;
    const isPriced = (priceKurus ?? discountPriceKurus ?? null) !== null;
    const hasBadPrice = problems.some(({ column }) => isPrice(column)) && name !== "";
    return isPriced || hasBadPrice || looksLikeCode(code) || known.isProduct(code) || known.isProduct(name);
  });
  const productRows = new Set(products.map(({ row }) => row));
  return visibleLines(table)
    .filter(({ row }) => !productRows.has(row))
    .flatMap(({ row, cells }) => remarksIn(row, cells));
}

/** Each cell alone, as a unit over its column, and the row as one sentence. */
function remarksIn(row: number, cells: string[]): Remark[] {
  const filled = cells.filter(Boolean);
  const alone = filled.length > 1 && !/iban|hesa[bp]/i.test(filled.join().replaceAll("İ", "i")) ? filled : [];
  return [filled.join(" "), ...alone].map((text) => ({ text, place: t("sheet:places.row", { row }) }));
}
