import { foldText } from "~/lib/turkish-text";
import type { Held } from "./catalogue.server";
import type { Column, SheetProduct, SheetRow, SheetSpecification } from "./columns";
import { isSameIn } from "./merge.server";
import type { Stamp } from "./stamps.server";
import { valueIn } from "./structure/specifications.server";
import { isPrice } from "./table";

/** A row that would overwrite an edit made in the panel after the sheet was created. */
export interface LaterEdit {
  row: number;
  name: string;
  /** Null for a product or variant that was deleted since. */
  stored: SheetProduct | null;
  inSheet: SheetProduct;
  columns: Column[];
}

/** The columns of an exported row that the owner did not edit. Prices count as edited when they are imported as gross. */
export function uneditedColumns({ values }: SheetRow, stamp: Stamp, pricesIncludeVat: boolean): Column[] {
  const isConverted = (column: Column): boolean =>
    pricesIncludeVat &&
    isPrice(column) &&
    (column !== "quantityBreaks" || Boolean(values[column]?.some((each) => "priceKurus" in each)));
  return statedIn(values).filter((column) =>
    column === "specifications"
      ? values[column]?.every((each) => stamp.had(column, each))
      : !isConverted(column) && stamp.had(column, values[column]),
  );
}

/** For a sheet without stamps: the columns whose value was since replaced in the panel. `[sil]` is never outdated. */
export function outdatedColumns(
  { values, cleared }: SheetRow,
  entry: Held,
  inSheet: SheetProduct,
  stored: SheetProduct,
): Column[] {
  return statedIn(values).filter(
    (column) =>
      column !== "specifications" &&
      !isSameIn(column, inSheet, stored) &&
      !cleared?.includes(column) &&
      entry.formerly(column).some((former) => isSameIn(column, inSheet, former)),
  );
}

/** Each specification is judged by itself, as a column is. */
export function oldSpecifications(
  { specifications }: Partial<SheetProduct>,
  stamp: Stamp | undefined,
  entry: Held,
  inSheet: SheetProduct,
): SheetSpecification[] {
  if (!specifications) return [];
  if (stamp) return specifications.filter((each) => stamp.had("specifications", each));
  const former = entry.formerly("specifications").flatMap((product) => product.specifications);
  const outdated = former.filter(({ name, value }) => valueIn(inSheet.specifications, name) === value);
  const names = new Set(outdated.map(({ name }) => foldText(name)));
  return names.size > 0 ? specifications.filter(({ name }) => names.has(foldText(name))) : [];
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

export function withOnly(values: Partial<SheetProduct>, columns: Column[]): Partial<SheetProduct> {
  return Object.fromEntries(Object.entries(values).filter(([column]) => columns.includes(column as Column)));
}

export function statedIn(values: Partial<SheetProduct>): Column[] {
  return Object.keys(values) as Column[];
}
