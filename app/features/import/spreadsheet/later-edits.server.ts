import type { CatalogueEntry } from "./catalogue.server";
import type { Column, SheetProduct, SheetRow } from "./columns";
import { isSameIn, PRICE_COLUMNS } from "./merge.server";
import type { Stamp } from "./stamps.server";

/** A row that would take back what was done in the panel after the sheet was made. */
export interface LaterEdit {
  row: number;
  /** Null for a product that was deleted since. */
  stored: SheetProduct | null;
  inSheet: SheetProduct;
  columns: Column[];
}

/** The cells of an exported workbook that the owner did not edit. Calling its prices gross edits them all. */
export function uneditedColumns({ values }: SheetRow, stamp: Stamp, pricesIncludeVat: boolean): Column[] {
  const isConverted = (column: Column): boolean =>
    pricesIncludeVat && PRICE_COLUMNS.some((price) => price === column);
  return statedIn(values).filter((column) => !isConverted(column) && stamp.had(column, values[column]));
}

/** For any other sheet: the cells that hold a value which was replaced in the panel. `[sil]` is always meant. */
export function outdatedColumns(
  { values, cleared }: SheetRow,
  entry: CatalogueEntry,
  inSheet: SheetProduct,
  stored: SheetProduct,
): Column[] {
  return statedIn(values).filter(
    (column) =>
      !isSameIn(column, inSheet, stored) &&
      !cleared?.includes(column) &&
      entry.formerly(column).some((former) => isSameIn(column, inSheet, former)),
  );
}

/** Without those columns, and without the colours of finishes that the export only repeats. */
export function withoutColumns(
  values: Partial<SheetProduct>,
  columns: Column[],
  stamp: Stamp | undefined,
): Partial<SheetProduct> {
  if (columns.length === 0 && !stamp) return values;
  const kept: Partial<SheetProduct> = Object.fromEntries(
    Object.entries(values).filter(([column]) => !columns.includes(column as Column)),
  );
  kept.finishes &&= kept.finishes.map((finish) =>
    stamp?.had("finish", finish) ? { ...finish, swatch: null } : finish,
  );
  return kept;
}

export function statedIn(values: Partial<SheetProduct>): Column[] {
  return Object.keys(values) as Column[];
}
