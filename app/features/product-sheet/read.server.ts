import { t } from "~/locales/translate";
import { Refusal } from "~/platform/refusal";
import type { Column } from "./columns";
import { readCsv } from "./csv.server";
import { containerOf } from "./file-type.server";
import { headerOf, headerProblem, type Table } from "./header.server";
import { pastLimit, SHEET_LIMITS } from "./limits";
import { RowNotes } from "./notes.server";
import { readRows, type Sheet } from "./rows.server";
import { foldProducts } from "./shops/fold.server";
import { readShopify } from "./shops/shopify.server";
import { readWooCommerce } from "./shops/woocommerce.server";
import { sizeNotes, splitSizes } from "./sizes.server";
import { readXlsx, type Source } from "./xlsx/choose-sheet.server";

const EXAMPLES = 3;
const EXAMPLE_LENGTH = 80;

export type SheetFormat = "csv" | "xlsx" | "woocommerce" | "shopify";

export interface ReadOptions {
  /** Replaces the recognised columns, by position; null ignores one. A shop's export takes none. */
  columns?: (Column | null)[];
  sheetName?: string;
  /** Whether a text is a stored product's code or name. */
  isKnown: (text: string) => boolean;
}

export interface SheetTitle {
  title: string;
  column: Column | null;
  examples: string[];
}

export interface SheetReading extends Sheet {
  format: SheetFormat;
  titles: SheetTitle[];
  /** A workbook's visible sheets, and the one that was read. */
  sheetNames: string[];
  sheetName: string | null;
  /** What could not be carried over, as whole sentences. */
  notes: string[];
  /** Why there are no rows, where other `columns` or another `sheetName` may mend it. */
  problem: string | null;
}

/** Refuses a file that no choice of columns or sheet could make readable. */
export function readSheet(bytes: Buffer, options: ReadOptions): SheetReading {
  if (bytes.length > SHEET_LIMITS.bytes) throw pastLimit("bytes");
  const rowNotes = new RowNotes();
  const isWorkbook = containerOf(bytes) === "zip";
  const { table, ...source }: Source = isWorkbook
    ? readXlsx(bytes, options.sheetName, rowNotes)
    : { table: readCsv(bytes), sheetNames: [], sheetName: null, notes: [], problem: null };

  const shop = source.problem ? null : (readWooCommerce(table, rowNotes) ?? readShopify(table, rowNotes));
  if (shop) {
    const { titles } = table.header;
    const columns = titles.map((_, index) => shop.used.get(index) ?? null);
    const rows = foldProducts(shop.products, options.isKnown, rowNotes);
    const isIgnored = (index: number): boolean =>
      !shop.used.has(index) && table.rows.some((cells, row) => row > table.header.index && cells[index]);
    return {
      ...source,
      format: shop.format,
      titles: titlesOf({ ...table, header: { ...table.header, columns } }),
      rows,
      skipped: shop.skipped,
      ignoredColumns: titles.filter((title, index) => title !== "" && isIgnored(index)),
      grossNotice: null,
      notes: [...source.notes, t("sheet:notes.currency"), ...rowNotes.sentences()],
    };
  }

  const split = splitSizes(table);
  const mapped = { ...split, header: headerOf(split.header, options.columns) };
  const problem = source.problem ?? headerProblem(mapped.header);
  const sheet = problem
    ? { rows: [], skipped: [], ignoredColumns: [], grossNotice: null }
    : readRows(mapped, options.isKnown, rowNotes);
  return {
    ...source,
    ...sheet,
    format: isWorkbook ? "xlsx" : "csv",
    titles: titlesOf(mapped),
    notes: [...source.notes, ...sizeNotes(split), ...rowNotes.sentences()],
    problem,
  };
}

export function assertReadable({ problem }: SheetReading): void {
  if (problem) throw new Refusal(problem);
}

function titlesOf({ rows, header }: Table): SheetTitle[] {
  const body = rows.slice(header.index + 1, header.index + 200);
  return header.titles.map((title, index) => ({
    title,
    column: header.columns[index] ?? null,
    examples: [...new Set(body.map((cells) => (cells[index] ?? "").slice(0, EXAMPLE_LENGTH)))]
      .filter(Boolean)
      .slice(0, EXAMPLES),
  }));
}
