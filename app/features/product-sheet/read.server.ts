import { Refusal } from "~/platform/refusal";
import type { Column } from "./columns";
import { readCsv } from "./csv.server";
import { headerOf, headerProblem, type Table } from "./header.server";
import { readRows, type Sheet } from "./rows.server";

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
  const found = readCsv(bytes);
  const table = { ...found, header: headerOf(found.header, options.columns) };
  const about = {
    format: "csv" as const,
    titles: titlesOf(table),
    sheetNames: [],
    sheetName: null,
    notes: [],
  };
  const problem = headerProblem(table.header);
  if (problem) return { ...about, rows: [], skipped: [], ignoredColumns: [], grossNotice: null, problem };
  return { ...about, ...readRows(table, options.isKnown), problem: null };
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
