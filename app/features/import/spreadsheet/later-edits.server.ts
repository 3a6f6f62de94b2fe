import type { CatalogueEntry } from "./catalogue.server";
import type { Column, SheetProduct, SheetRow } from "./columns";
import { isSameIn, PRICE_COLUMNS } from "./merge.server";
import type { Stamp } from "./stamps.server";

/** A row that would overwrite an edit made in the panel after the sheet was created. */
export interface LaterEdit {
  row: number;
  /** Null for a product that was deleted since. */
  stored: SheetProduct | null;
  inSheet: SheetProduct;
  columns: Column[];
}

/** The columns of an exported row that the owner did not edit. Prices count as edited when they are imported as gross. */
export function uneditedColumns({ values }: SheetRow, stamp: Stamp, pricesIncludeVat: boolean): Column[] {
  const isConverted = (column: Column): boolean =>
    pricesIncludeVat && PRICE_COLUMNS.some((price) => price === column);
  return statedIn(values).filter((column) => !isConverted(column) && stamp.had(column, values[column]));
}

/** For a sheet without stamps: the columns whose value was since replaced in the panel. `[sil]` is never outdated. */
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

/** Removes `columns` from `values`, and any finish colours that are unchanged since the export. */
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
