import { NUMBER_TYPES, type Field } from "~/features/catalogue/products/field";
import { FIELD_LIST, type KeysWith } from "~/features/catalogue/products/fields";
import { BLANK_DRAFT, type ProductDocument, type ProductFacts } from "~/features/catalogue/products/product";
import type { Currency } from "~/lib/currency";
import { blankFrom } from "~/lib/records";
import type { sheet as texts } from "~/locales/tr/sheet";
import { t } from "~/locales/translate";

export interface SheetFinish {
  /** With its group, as in "Ahşap: Ceviz". */
  name: string;
  swatch: string | null;
}

export interface SheetImage {
  file: string;
  finish: string | null;
}

export interface SheetOption {
  axis: string;
  value: string;
}

export interface SheetSpecification {
  name: string;
  /** As a cell holds it, such as `40.000` or `Kafe, Otel`. In a row, a blank one clears the stored value. */
  value: string;
}

/** A product or a variant as its row holds it: with names where the database has ids. */
export interface SheetProduct extends Omit<ProductFacts, KeysWith<{ sheet: string | false }>> {
  /** A path, as `joinPath` writes it. A row may have a bare name instead. */
  category: string | null;
  otherCategories: string[];
  collection: string | null;
  /** Each has a column of its own, so one that a row leaves out keeps its stored value. */
  specifications: SheetSpecification[];
  finishes: SheetFinish[];
  images: SheetImage[];
  /** As read from a cell, they have no `fileId` yet, and `fileName` may be a path. */
  documents: ProductDocument[];
  /** With `options`, it makes the row a variant's. */
  parentCode: string;
  options: SheetOption[];
}

export type Column = keyof SheetProduct;

export type CellKind =
  | Exclude<Field["type"], "category" | "axes" | "variants" | "categories" | "collection">
  | "options";

export const NUMERIC_KINDS: readonly CellKind[] = NUMBER_TYPES;

const NAME_KINDS: Partial<Record<Field["type"], CellKind>> = {
  category: "line",
  categories: "commaList",
  collection: "line",
};

const SHEET_FIELDS = FIELD_LIST.flatMap(([key, { sheet = key, type, variant }]) => {
  if (type === "variants")
    return [
      { column: "parentCode", kind: "code", blank: "" as unknown, isProducts: false },
      { column: "options", kind: "options", blank: [], isProducts: false },
    ];
  const isProducts = !variant && type !== "finishes" && type !== "images";
  return sheet ? { column: sheet, kind: NAME_KINDS[type] ?? type, blank: BLANK_DRAFT[key], isProducts } : [];
});

export const BLANK_PRODUCT = blankFrom(
  SHEET_FIELDS.map(({ column, blank }) => [column, blank]),
) as SheetProduct;

export const COLUMN_KINDS = Object.fromEntries(SHEET_FIELDS.map(({ column, kind }) => [column, kind])) as {
  [Each in Column]: Each extends "specifications" ? Each : Exclude<CellKind, "specifications">;
};

/** In the order in which export writes them. Their titles are in the `sheet` texts. */
export const COLUMNS = Object.keys(COLUMN_KINDS) as Column[];

/** Every export has these. It has a later column only if a product uses it. */
export const BASIC_COLUMNS = COLUMNS.slice(0, COLUMNS.indexOf("parentCode"));

/** A variant has none of these. */
export const PRODUCT_COLUMNS = COLUMNS.filter((_, index) => SHEET_FIELDS[index]?.isProducts);

export function permittedColumns(withoutCosts: boolean | undefined): Column[] {
  return COLUMNS.filter((column) => !withoutCosts || column !== "costKurus");
}

export function isBlank(value: unknown): boolean {
  return value === null || value === "" || (Array.isArray(value) && value.length === 0);
}

export function columnTitle(column: keyof typeof texts.columns): string {
  return t(`sheet:columns.${column}`);
}

export function specificationTitle(name: string): string {
  return `${columnTitle("specifications")}: ${name}`;
}

export function isExportHeader(titles: string[]): boolean {
  return BASIC_COLUMNS.every((column, position) => titles[position] === columnTitle(column));
}

/** Something wrong with one row, numbered as the spreadsheet numbers it. */
export interface RowProblem {
  row: number;
  column: Column | null;
  /** Of a specification's column. */
  title?: string;
  message: string;
}

/** A column that is missing from `values` keeps its stored value. */
export interface SheetRow {
  row: number;
  values: Partial<SheetProduct>;
  problems: RowProblem[];
  /** Whether its prices include KDV, where the row itself says so. */
  vatIncluded?: boolean;
  /** The rate that the file says its gross prices include. */
  grossPercents?: number[];
  /** Features such as `Ölçü: 70x70`, which replace the stored ones of the same title. */
  sizes?: string[];
  /** Of its amounts, as `settleCurrency` finds it in any row of the product. It counts instead of `values.currency`. */
  currency?: Currency;
  /** Where the row says what its cost is in, which may differ from its prices. */
  costCurrency?: Currency;
  /** The columns that hold `[sil]`. */
  cleared?: Column[];
  /** Its sheet's name, where that is the category only if the row turns out not to be its stored namesake. */
  sheetCategory?: string;
  /** It has one cell, and might be a heading. */
  isLone?: boolean;
  /** Makes it a variant of that row's product, in a file that has no Ana Ürün Kodu. They may share a row number. */
  parent?: SheetRow;
  /** A variant that the file says is not made. It only withdraws one that is stored. */
  isUnmade?: boolean;
  /** Codes under which a `parent` may have been imported before. */
  otherCodes?: string[];
  /** The code under which its product is stored, and which now goes to one of its variants. */
  formerCode?: string;
  /** Of a product in a shop's export: the attributes that are specifications or hidden, and so no features. */
  shop?: { notFeatures: string[] };
}

export function describeProblem({ row, column, title, message }: RowProblem): string {
  return column
    ? t("sheet:cellProblem", { row, column: title ?? columnTitle(column), message })
    : t("sheet:rowProblem", { row, message });
}

export function hasPrice({ values }: SheetRow): boolean {
  return Boolean(
    values.priceKurus ||
    values.discountPriceKurus ||
    values.quantityBreaks?.some((each) => "priceKurus" in each),
  );
}
