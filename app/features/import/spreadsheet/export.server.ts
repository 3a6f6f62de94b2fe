import type { Blob } from "node:buffer";
import type { Stream } from "node:stream";
import writeXlsx, { type Cell, type Feature } from "write-excel-file/node";
import { withAmounts } from "~/features/catalogue/products/amounts";
import { formatBreaks } from "~/features/catalogue/products/break-notation.server";
import { ENGLISH_FIELDS, PRODUCT_FIELDS } from "~/features/catalogue/products/fields";
import type { ProductDraft, StoredProduct } from "~/features/catalogue/products/product";
import { PLAIN_FIELDS } from "~/features/catalogue/products/variant";
import { joinCommaList } from "~/lib/comma-list";
import { excelCsv } from "~/lib/csv.server";
import { convert, convertPrice, type Rates } from "~/lib/exchange";
import { guardTypedText } from "~/lib/text-guard";
import { t } from "~/locales/translate";
import type { App } from "~/platform/app.server";
import { readCatalogue, type CatalogueEntry } from "./catalogue.server";
import {
  BASIC_COLUMNS,
  BLANK_PRODUCT,
  COLUMN_KINDS,
  columnTitle,
  isBlank,
  permittedColumns,
  PRODUCT_COLUMNS,
  type Column,
  type SheetProduct,
} from "./columns";
import { formatDocuments } from "./documents.server";
import { guardDescription } from "./html.server";
import { formatOptions } from "./options.server";
import { STAMP_SHEET, stamper } from "./stamps.server";
import { splitPath } from "./structure/category-paths";
import { exportedSpecification, type ExportedColumn } from "./structure/export.server";
import type { SpecificationColumn } from "./structure/specification-proposal.server";
import { escapeCellText } from "./xlsx/escapes";

export const EXPORT_FORMATS = ["csv", "xlsx", "json"] as const;
export type ExportFormat = (typeof EXPORT_FORMATS)[number];

type FlatValue = string | number | boolean | string[] | null;

const HIDE_STAMPS: Feature<Stream | Buffer | Blob> = {
  files: {
    transform: {
      "xl/workbook.xml": {
        transformElementAttributes: (tag, attributes) =>
          tag === "sheet" && attributes.name === STAMP_SHEET
            ? { ...attributes, state: "veryHidden" }
            : attributes,
      },
    },
  },
};

export interface ExportOptions {
  /** Without them, all products. */
  ids?: number[];
  /** For anyone but a Yönetici. */
  withoutCosts?: boolean;
}

interface ExportedRow {
  product: StoredProduct;
  variantId?: number;
  values: SheetProduct;
}

export async function exportProducts(
  app: App,
  format: ExportFormat,
  { ids, withoutCosts }: ExportOptions = {},
): Promise<Buffer> {
  // Read in one transaction, so that concurrent writes cannot make the export inconsistent.
  const { products, specifications, rates } = await app.db.read
    .transaction()
    .execute((db) => readCatalogue(db, ids));
  const permitted = permittedColumns(withoutCosts);
  if (format === "json") return toJson(products, permitted, rates);
  const rows = products.flatMap(rowsOf);
  if (withoutCosts) for (const { values } of rows) values.costKurus = null;
  const sheets = rows.map(({ values }) => values);
  const used = new Set(sheets.flatMap((row) => row.specifications.map(({ name }) => name)));
  const columns = exportedColumns(
    permitted.filter(
      (column) =>
        BASIC_COLUMNS.includes(column) ||
        sheets.some((row) => !isBlank(row[column]) && row[column] !== BLANK_PRODUCT[column]),
    ),
    specifications.filter(({ name }) => used.has(name)),
    sheets,
  );
  const cells = sheets.map((row) => columns.map((column) => column.cellOf(row)));
  if (format === "csv") return excelCsv([columns.map(({ title }) => title), ...cells]);
  const stampOf = stamper(app.secret);
  return toXlsx(
    columns,
    cells,
    rows.map(({ product, values, variantId }) => stampOf(product, values, variantId)),
  );
}

export function blankWorkbook(columns: Column[], specifications: SpecificationColumn[]): Promise<Buffer> {
  return toXlsx(exportedColumns(columns, specifications, []), [], []);
}

function exportedColumns(
  columns: Column[],
  specifications: SpecificationColumn[],
  rows: SheetProduct[],
): ExportedColumn[] {
  return columns.flatMap((column): ExportedColumn[] => {
    if (column === "specifications")
      return specifications.map((each) => exportedSpecification(each, rows, specifications));
    const isProducts = PRODUCT_COLUMNS.includes(column) && column !== "currency";
    return [
      {
        title: columnTitle(column),
        isWide: ["line", "text", "lines", "options"].includes(COLUMN_KINDS[column]),
        cellOf: (row) => (isProducts && row.parentCode ? null : cellOf(row, column)),
      },
    ];
  });
}

/** A product's row, and then its variants'. Its price and stock are left to them, as the import would have it. */
function rowsOf({ stored: product, sheet, variants }: CatalogueEntry): ExportedRow[] {
  if (variants.length > 0) Object.assign(sheet, ...PLAIN_FIELDS.map((column) => ({ [column]: null })));
  return [
    { product, values: sheet },
    ...variants.map(({ id, sheet: variant }) => ({
      product,
      variantId: id,
      values: { ...variant, parentCode: sheet.code },
    })),
  ];
}

/** The keys that end in Kurus are always lira. Those that end in Minor are hundredths of `currency`. */
function toJson(products: CatalogueEntry[], columns: Column[], rates: Rates): Buffer {
  const unlisted: string[] = ["parentCode", "options", ...ENGLISH_FIELDS];
  const ofProduct = columns.filter((column) => !unlisted.includes(column));
  const ofVariant = ofProduct.filter((column) => !PRODUCT_COLUMNS.includes(column));
  const valuesOf = (row: SheetProduct, keys: Column[]): object => {
    const inLira = withAmounts(row, (amount) => convertPrice(amount, row.currency, "TRY", rates));
    inLira.costKurus = row.costKurus && convert(row.costKurus, row.currency, "TRY", rates);
    return {
      ...Object.fromEntries(keys.map((column) => [column, jsonValue(inLira, column)])),
      listPriceMinor: row.priceKurus,
      listDiscountPriceMinor: row.discountPriceKurus,
    };
  };
  const objects = products.map(({ stored: { id, slug, draft }, sheet, variants }) => ({
    id,
    slug,
    ...valuesOf(sheet, ofProduct),
    translations: translationsOf(draft),
    variants: variants.map((variant) => ({
      id: variant.id,
      options: Object.fromEntries(variant.sheet.options.map(({ axis, value }) => [axis, value])),
      ...valuesOf(variant.sheet, ofVariant),
    })),
  }));
  return Buffer.from(`${JSON.stringify(objects, null, 2)}\n`);
}

function translationsOf(draft: ProductDraft): { en?: object } {
  const given = ENGLISH_FIELDS.filter((key) => !isBlank(draft[key]));
  return given.length > 0
    ? { en: Object.fromEntries(given.map((key) => [PRODUCT_FIELDS[key].translates, draft[key]])) }
    : {};
}

function jsonValue(row: SheetProduct, column: Column): unknown {
  const plain = (path: string): string => splitPath(path).join(" > ");
  if (column === "category") return row.category && plain(row.category);
  if (column === "otherCategories") return row.otherCategories.map(plain);
  if (column === "specifications")
    return Object.fromEntries(row.specifications.map(({ name, value }) => [name, value]));
  return column === "quantityBreaks" ? row[column] : flatValue(row, column);
}

/** Text cells are typed and formatted as text, so that a code keeps its zeros and nothing runs, even once edited. */
function toXlsx(
  columns: ExportedColumn[],
  rows: (string | number | null)[][],
  stamps: string[],
): Promise<Buffer> {
  const header = columns.map(({ title }): Cell => ({ value: escapeCellText(title), fontWeight: "bold" }));
  const body = rows.map((row) =>
    row.map((value): Cell =>
      typeof value === "string"
        ? { value: escapeCellText(guardTypedText(value)), type: String, format: "@" }
        : value,
    ),
  );
  const widths = columns.map(({ isWide }) => ({ width: isWide ? 32 : 16 }));
  const list = { data: [header, ...body], sheet: t("products"), columns: widths, stickyRowsCount: 1 };
  const hidden = stamps.length > 0 ? [{ data: stamps.map((stamp) => [stamp]), sheet: STAMP_SHEET }] : [];
  return writeXlsx([list, ...hidden], { features: [HIDE_STAMPS] }).toBuffer();
}

function flatValue(
  product: SheetProduct,
  column: Exclude<Column, "quantityBreaks" | "specifications">,
): FlatValue {
  if (column === "finishes") return product.finishes.map(({ name, swatch }) => `${name}|${swatch}`);
  if (column === "documents") return formatDocuments(product.documents);
  if (column === "images")
    return product.images.map(({ file, finish }) => (finish ? `${file}|${finish}` : file));
  return column === "options" ? formatOptions(product.options) : product[column];
}

function cellOf(product: SheetProduct, column: Exclude<Column, "specifications">): string | number | null {
  if (column === "quantityBreaks") return formatBreaks(product.quantityBreaks) || null;
  const value = flatValue(product, column);
  const kind = COLUMN_KINDS[column];
  if (typeof value === "boolean") return t(`sheet:${kind === "status" ? "status" : "yesNo"}.${value}`);
  if (kind === "text" && typeof value === "string") return guardDescription(value) || null;
  if (Array.isArray(value)) return (kind === "lines" ? value.join("\n") : joinCommaList(value)) || null;
  return kind === "money" && typeof value === "number" ? value / 100 : value === "" ? null : value;
}
