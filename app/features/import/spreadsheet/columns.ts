import { NUMBER_TYPES, type Field } from "~/features/catalogue/products/field";
import { FIELD_LIST, type KeysWith } from "~/features/catalogue/products/fields";
import { BLANK_DRAFT, type ProductFacts } from "~/features/catalogue/products/product";
import { blankFrom } from "~/lib/records";
import { t } from "~/locales/translate";

export interface SheetFinish {
  name: string;
  swatch: string | null;
}

export interface SheetImage {
  file: string;
  finish: string | null;
}

/** A product as a sheet holds it: with names where the database has ids. */
export interface SheetProduct extends Omit<ProductFacts, KeysWith<{ sheet: false }>> {
  category: string | null;
  finishes: SheetFinish[];
  images: SheetImage[];
}

export type Column = keyof SheetProduct;

export type CellKind = Exclude<Field["type"], "category" | "breaks" | "axes" | "variants">;

export const NUMERIC_KINDS: readonly CellKind[] = NUMBER_TYPES;

const SHEET_FIELDS = FIELD_LIST.filter(([, { sheet }]) => sheet !== false);

export const BLANK_PRODUCT = blankFrom(
  SHEET_FIELDS.map(([key, { sheet }]) => [sheet || key, BLANK_DRAFT[key]]),
) as SheetProduct;

export const COLUMN_KINDS = Object.fromEntries(
  SHEET_FIELDS.map(([key, { sheet = key, type }]) => [sheet, type === "category" ? "line" : type]),
) as Record<Column, CellKind>;

/** In the order in which export writes them. Their titles are in the `sheet` texts. */
export const COLUMNS = Object.keys(COLUMN_KINDS) as Column[];

export function columnTitle(column: Column | "vatIncluded"): string {
  return t(`sheet:columns.${column}`);
}

export function isExportHeader(titles: string[]): boolean {
  return COLUMNS.every((column, position) => titles[position] === columnTitle(column));
}

/** Something wrong with one row, numbered as the spreadsheet numbers it. */
export interface RowProblem {
  row: number;
  column: Column | null;
  message: string;
}

/** A column that is missing from `values` keeps its stored value. */
export interface SheetRow {
  row: number;
  values: Partial<SheetProduct>;
  problems: RowProblem[];
  /** Whether its prices include KDV, where the row itself says so. */
  vatIncluded?: boolean;
  /** The columns that hold `[sil]`. */
  cleared?: Column[];
  /** It has one cell, and might be a heading. */
  isLone?: boolean;
}

export function describeProblem({ row, column, message }: RowProblem): string {
  return column
    ? t("sheet:cellProblem", { row, column: columnTitle(column), message })
    : t("sheet:rowProblem", { row, message });
}
