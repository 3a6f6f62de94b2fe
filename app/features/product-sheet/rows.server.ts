import { detectNumberFormat, type NumberFormat } from "~/lib/numbers";
import { cleanLine, foldedWords, foldText } from "~/lib/turkish-text";
import { SPECIAL_CELLS } from "~/lib/text-guard";
import { t } from "~/locales/translate";
import { Refusal } from "~/platform/refusal";
import { mentionsForeignCurrency, readCell, withoutUnit } from "./cells.server";
import { BLANK_PRODUCT, COLUMN_KINDS, type Column, type RowProblem, type SheetProduct } from "./columns";
import type { Header, Table } from "./header.server";

/** A column that is missing here keeps its stored value. */
export interface SheetRow {
  row: number;
  values: Partial<SheetProduct>;
  problems: RowProblem[];
}

export interface Sheet {
  rows: SheetRow[];
  skipped: { row: number; text: string }[];
  ignoredColumns: string[];
  /** The title or note, if any, that says the prices include KDV. */
  grossNotice: string | null;
}

const NEVER_CLEARED: Column[] = ["code", "name", "priceKurus", "active"];

/** Turns the cells under a header into products' values. `isKnown` says whether a text is a product's code or name. */
export function readRows({ rows, header }: Table, isKnown: (text: string) => boolean): Sheet {
  const body = rows
    .map((cells, index) => ({ row: index + 1, cells, filled: cells.filter(Boolean) }))
    .filter(({ row, filled }) => row > header.index + 1 && filled.length > 0);
  const isHeaderAgain = (cells: string[]): boolean =>
    header.titles.every((title, index) => title === (cells[index] ?? ""));
  // A product whose other cells are blank must not be taken for a section's heading.
  const namesProduct = (cells: string[]): boolean => {
    const [code = "", name = ""] = [
      cells[header.columns.indexOf("code")],
      cells[header.columns.indexOf("name")],
    ];
    return /^\S*\d\S*$/.test(code) || isKnown(code) || isKnown(name);
  };
  const isProduct = ({ cells, filled }: (typeof body)[number]): boolean =>
    !isHeaderAgain(cells) &&
    (filled.length > 1 || namesProduct(cells) || header.titles.filter(Boolean).length === 1);
  const formats = columnFormats(
    header,
    body.filter(isProduct).map(({ cells }) => cells),
  );

  const products: SheetRow[] = [];
  const skipped: Sheet["skipped"] = [];
  const notes = rows.slice(0, header.index).flat();
  let section: string | undefined;
  body.forEach((line, position) => {
    const text = cleanLine(line.filled.join(" "));
    const next = body[position + 1];
    if (isProduct(line)) {
      const product = readRow(line.row, line.cells, header, formats);
      products.push(section ? { ...product, values: { category: section, ...product.values } } : product);
      return;
    }
    notes.push(text);
    if (line.filled.length === 1 && !header.columns.includes("category") && next && isProduct(next))
      section = text;
    else skipped.push({ row: line.row, text });
  });

  const hasPrices = header.columns.some((column) => column && COLUMN_KINDS[column] === "money");
  const foreignNote = notes.find(
    (note) => mentionsForeignCurrency(note) && /fiyat|para birimi/.test(foldText(note)),
  );
  if (hasPrices && foreignNote) throw new Refusal(t("sheet:file.foreignCurrency", { text: foreignNote }));
  const usedTitles = header.titles.filter((_, index) => header.columns[index]);
  return {
    rows: products,
    skipped,
    ignoredColumns: header.titles.filter((title, index) => title !== "" && !header.columns[index]),
    grossNotice: (hasPrices && [...usedTitles, ...notes].find(saysVatIncluded)) || null,
  };
}

function columnFormats(header: Header, rows: string[][]): (NumberFormat | undefined)[] {
  return header.columns.map((column, index) =>
    column
      ? detectNumberFormat(rows.map((cells) => withoutUnit(COLUMN_KINDS[column], cells[index] ?? "")))
      : undefined,
  );
}

function readRow(
  row: number,
  cells: string[],
  header: Header,
  formats: (NumberFormat | undefined)[],
): SheetRow {
  const values: Partial<Record<Column, unknown>> = {};
  const problems: RowProblem[] = [];
  // An unquoted separator inside a cell shifts the rest of the row into the wrong columns.
  if (cells.slice(header.titles.length).some(Boolean))
    problems.push({ row, column: null, message: t("sheet:row.extraCells") });

  header.columns.forEach((column, index) => {
    const text = cells[index] ?? "";
    if (!column || text === "" || SPECIAL_CELLS.keep.test(text)) return;
    try {
      values[column] = SPECIAL_CELLS.clear.test(text)
        ? clear(column)
        : readCell(COLUMN_KINDS[column], text, formats[index]);
    } catch (error) {
      if (!(error instanceof Refusal)) throw error;
      problems.push({ row, column, message: error.message });
    }
  });
  return { row, values: values as Partial<SheetProduct>, problems };
}

function clear(column: Column): unknown {
  if (NEVER_CLEARED.includes(column)) throw new Refusal(t("sheet:cell.cannotClear"));
  return BLANK_PRODUCT[column];
}

function saysVatIncluded(text: string): boolean {
  return /\bkdv (\d+ )?(dahil(dir)?\b(?! (degil|edilme|olma))|li\b)|\bkdvli\b/.test(
    foldedWords(text).join(" "),
  );
}
