import { BLANK_FACTS, type ProductFacts } from "~/features/catalogue/products/product";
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
export interface SheetProduct extends Omit<ProductFacts, "metaTitle" | "metaDescription"> {
  category: string | null;
  finishes: SheetFinish[];
  images: SheetImage[];
}

export const BLANK_PRODUCT: SheetProduct = { ...BLANK_FACTS, category: null, finishes: [], images: [] };

export type Column = keyof SheetProduct;

export type CellKind =
  | "code"
  | "line"
  | "text"
  | "money"
  | "percent"
  | "whole"
  | "days"
  | "centimetres"
  | "kilograms"
  | "yesNo"
  | "status"
  | "commaList"
  | "lines"
  | "finishes"
  | "images";

export const NUMERIC_KINDS: CellKind[] = ["money", "percent", "whole", "days", "centimetres", "kilograms"];

/** In the order in which export writes them. Their titles are in the `sheet` texts. */
export const COLUMN_KINDS = {
  code: "code",
  name: "line",
  category: "line",
  priceKurus: "money",
  discountPriceKurus: "money",
  priceHidden: "yesNo",
  vatPercent: "percent",
  stock: "whole",
  minQuantity: "whole",
  leadTimeDays: "days",
  active: "status",
  description: "text",
  material: "line",
  tags: "commaList",
  finishes: "finishes",
  images: "images",
  features: "lines",
  widthCm: "centimetres",
  depthCm: "centimetres",
  heightCm: "centimetres",
  seatHeightCm: "centimetres",
  weightKg: "kilograms",
  stackable: "yesNo",
  outdoor: "yesNo",
} as const satisfies Record<Column, CellKind>;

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
