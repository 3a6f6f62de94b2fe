import { COLUMN_KINDS, type Column } from "./columns";
import type { TypedCell } from "./xlsx/number-style";

/** In a maker's list: a column of values on one axis, and the prices of the value that is a column's title. */
export const SHAPE_ROLES = ["axis", "variantPrice"] as const;

/** Columns that make one path with Kategori: the level above it, and the one below. */
export const LEVEL_ROLES = ["parentCategory", "subcategory"] as const;

/**
 * What a sheet's column is read as: a product's value, whether that row's prices include KDV, a category's level, or
 * part of a shape. Any number of columns may be `specifications`, or a `translation` of another one's names.
 */
export type Role =
  | Column
  | "vatIncluded"
  | "translation"
  | (typeof LEVEL_ROLES)[number]
  | (typeof SHAPE_ROLES)[number];

export function isShapeRole(role: Role | null): role is (typeof SHAPE_ROLES)[number] {
  return role === "axis" || role === "variantPrice";
}

/** Whether one cell holds the whole of a product's value. */
export function isColumn(role: Role | null): role is Exclude<Column, "specifications"> {
  return role !== null && role !== "specifications" && role in COLUMN_KINDS;
}

export function positionsOf({ columns }: Header, role: Role): number[] {
  return columns.flatMap((each, position) => (each === role ? [position] : []));
}

/** One that buyers see, and that a sheet may give with KDV. A cost is neither. */
export function isPrice(role: Role | null | undefined): boolean {
  return (
    role === "priceKurus" ||
    role === "discountPriceKurus" ||
    role === "quantityBreaks" ||
    role === "variantPrice"
  );
}

/** A sheet needs one such column. */
export function namesRow(role: Role | null): boolean {
  return role === "code" || role === "name" || role === "parentCode";
}

export interface Header {
  /** Position among the rows, from zero. */
  index: number;
  titles: string[];
  /** By position; null where a column is not read. */
  columns: (Role | null)[];
  /** By position, the columns that a workbook does not show. */
  hidden: boolean[];
}

export interface Grid {
  /** Each cell as text, at its place in the spreadsheet. */
  rows: string[][];
  /** At the same places, a workbook's cells that are not text. */
  typed: ((TypedCell | undefined)[] | undefined)[];
}

export interface Table extends Grid {
  header: Header;
  /** The numbers of the rows that start in bold, or with a cell that is merged sideways. */
  emphasised: Set<number>;
}

/** Text outside the products' cells, which may say what the prices mean. */
export interface Remark {
  text: string;
  /** For a message: a row, or a part of the workbook. */
  place: string;
  /** The text is among unrelated content, such as exchange rates, so only a sentence about prices counts. */
  isLoose?: boolean;
  /** Products follow it and others may precede it, so it may be about only some of them. */
  isAmongRows?: boolean;
}

export interface Line {
  /** The spreadsheet's own row number, from 1. */
  row: number;
  cells: string[];
}

/** The rows under the header that hold something. */
export function bodyOf({ rows, header }: Table): Line[] {
  return rows.flatMap((cells, index) =>
    index > header.index && cells.some(Boolean) ? [{ row: index + 1, cells }] : [],
  );
}
