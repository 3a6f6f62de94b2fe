import type { Blob } from "node:buffer";
import type { Stream } from "node:stream";
import writeXlsx, { type Cell, type Feature } from "write-excel-file/node";
import { joinCommaList } from "~/lib/comma-list";
import { excelCsv } from "~/lib/csv.server";
import { guardTypedText } from "~/lib/text-guard";
import { t } from "~/locales/translate";
import type { App } from "~/platform/app.server";
import { readCatalogue, type CatalogueEntry } from "./catalogue.server";
import { COLUMN_KINDS, COLUMNS, columnTitle, type Column, type SheetProduct } from "./columns";
import { guardDescription } from "./html.server";
import { STAMP_SHEET, stampOf } from "./stamps.server";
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

export async function exportProducts(app: App, format: ExportFormat, ids?: number[]): Promise<Buffer> {
  // Read in one transaction, so that concurrent writes cannot make the export inconsistent.
  const { products } = await app.db.read.transaction().execute((db) => readCatalogue(db, ids));
  if (format === "json") return toJson(products);
  const rows = products.map(({ sheet }) => COLUMNS.map((column) => cellOf(column, flatValue(sheet, column))));
  if (format === "csv") return excelCsv([COLUMNS.map(columnTitle), ...rows]);
  return toXlsx(
    rows,
    products.map(({ stored, sheet }) => stampOf(app.secret, stored, sheet)),
  );
}

export function blankWorkbook(): Promise<Buffer> {
  return toXlsx([], []);
}

function toJson(products: CatalogueEntry[]): Buffer {
  const objects = products.map(({ stored: { id, slug }, sheet }) => ({
    id,
    slug,
    ...Object.fromEntries(COLUMNS.map((column) => [column, flatValue(sheet, column)])),
  }));
  return Buffer.from(`${JSON.stringify(objects, null, 2)}\n`);
}

/** Text cells are typed and formatted as text, so that a code keeps its zeros and nothing runs, even once edited. */
function toXlsx(rows: (string | number | null)[][], stamps: string[]): Promise<Buffer> {
  const header = COLUMNS.map((column): Cell => ({ value: columnTitle(column), fontWeight: "bold" }));
  const body = rows.map((row) =>
    row.map((value): Cell =>
      typeof value === "string"
        ? { value: escapeCellText(guardTypedText(value)), type: String, format: "@" }
        : value,
    ),
  );
  const columns = COLUMNS.map((column) => ({
    width: ["line", "text", "lines"].includes(COLUMN_KINDS[column]) ? 32 : 16,
  }));
  const list = { data: [header, ...body], sheet: t("products"), columns, stickyRowsCount: 1 };
  const hidden = stamps.length > 0 ? [{ data: stamps.map((stamp) => [stamp]), sheet: STAMP_SHEET }] : [];
  return writeXlsx([list, ...hidden], { features: [HIDE_STAMPS] }).toBuffer();
}

function flatValue(product: SheetProduct, column: Column): FlatValue {
  if (column === "finishes") return product.finishes.map(({ name, swatch }) => `${name}|${swatch}`);
  if (column === "images")
    return product.images.map(({ file, finish }) => (finish ? `${file}|${finish}` : file));
  return product[column];
}

function cellOf(column: Column, value: FlatValue): string | number | null {
  const kind = COLUMN_KINDS[column];
  if (typeof value === "boolean") return t(`sheet:${kind === "status" ? "status" : "yesNo"}.${value}`);
  if (kind === "text" && typeof value === "string") return guardDescription(value) || null;
  if (Array.isArray(value)) return (kind === "lines" ? value.join("\n") : joinCommaList(value)) || null;
  return kind === "money" && typeof value === "number" ? value / 100 : value === "" ? null : value;
}
