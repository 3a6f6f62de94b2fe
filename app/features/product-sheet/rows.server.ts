import { detectNumberFormat, type NumberFormat } from "~/lib/numbers";
import { cleanLine, foldText } from "~/lib/turkish-text";
import { SPECIAL_CELLS } from "~/lib/text-guard";
import { t } from "~/locales/translate";
import { Refusal } from "~/platform/refusal";
import { mentionsForeignCurrency, readCell, withoutUnit } from "./cells.server";
import { BLANK_PRODUCT, COLUMN_KINDS, type Column, type RowProblem, type SheetProduct } from "./columns";
import { titleKey, type Header, type Table } from "./header.server";
import type { RowNotes } from "./notes.server";
import { hasMoreDecimals, readTypedCell } from "./typed-cells.server";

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
export function readRows(table: Table, isKnown: (text: string) => boolean, rowNotes: RowNotes): Sheet {
  const { rows, typed, header } = table;
  const body = rows.flatMap((cells, index) =>
    index > header.index && cells.some(Boolean)
      ? [{ row: index + 1, cells, filled: cells.filter(Boolean) }]
      : [],
  );
  const isHeaderAgain = (cells: string[]): boolean =>
    header.columns.every((column, index) => !column || header.titles[index] === (cells[index] ?? ""));
  // A product whose other cells are blank must not be taken for a section's heading.
  const namesProduct = (cells: string[]): boolean => {
    const [code = "", name = ""] = [
      cells[header.columns.indexOf("code")],
      cells[header.columns.indexOf("name")],
    ];
    return /^\S*\d\S*$/.test(code) || isKnown(code) || isKnown(name);
  };
  const totalWords = t("sheet:totalWords").split(",").map(titleKey);
  const isTotal = ([label = "", ...sums]: string[]): boolean =>
    sums.every((sum) => /^[\d\s.,]+$/.test(withoutUnit("money", sum))) &&
    totalWords.includes(titleKey(label)) &&
    !isKnown(label);
  const isProduct = ({ cells, filled }: (typeof body)[number]): boolean =>
    !isHeaderAgain(cells) &&
    !isTotal(filled) &&
    (filled.length > 1 || namesProduct(cells) || header.titles.filter(Boolean).length === 1);
  const formats = columnFormats(
    header,
    // A number cell has no locale, so it says nothing about how the text cells were typed.
    body.filter(isProduct).map(({ row, cells }) => {
      const numbers = typed[row - 1];
      return numbers ? cells.map((text, index) => (numbers[index] ? "" : text)) : cells;
    }),
  );

  const currencyTitles = t("sheet:currencyTitles").split(",").map(foldText);
  const currencyAt = header.titles.findIndex((title) => currencyTitles.includes(foldText(title)));

  const products: SheetRow[] = [];
  const skipped: Sheet["skipped"] = [];
  const notes = rows.slice(0, header.index).flat();
  let section: string | undefined;
  body.forEach((line, position) => {
    const text = cleanLine(line.filled.join(" "));
    const next = body[position + 1];
    if (isProduct(line)) {
      const product = readRow(table, line.row, formats, rowNotes);
      product.problems.push(...currencyProblems(product, line.cells[currencyAt] ?? ""));
      products.push(section ? { ...product, values: { category: section, ...product.values } } : product);
      return;
    }
    notes.push(text);
    const isHeading = line.filled.length === 1 && !isTotal(line.filled);
    if (isHeading && !header.columns.includes("category") && next && isProduct(next)) section = text;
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

/** A column such as Para Birimi is not imported, but it may say that the row's price is not in lira. */
function currencyProblems({ row, values }: SheetRow, currency: string): RowProblem[] {
  const isLira = /^(|-|₺|tl\.?|try|trl|(turk )?lira(si)?)$/.test(foldText(currency));
  if (isLira || !(values.priceKurus ?? values.discountPriceKurus)) return [];
  return [{ row, column: "priceKurus", message: t("sheet:cell.foreignCurrency", { text: currency }) }];
}

function readRow(
  { rows, typed, header }: Table,
  row: number,
  formats: (NumberFormat | undefined)[],
  notes: RowNotes,
): SheetRow {
  const cells = rows[row - 1] ?? [];
  const values: Partial<Record<Column, unknown>> = {};
  const problems: RowProblem[] = [];
  // An unquoted separator inside a cell shifts the rest of the row into the wrong columns.
  if (cells.slice(header.titles.length).some(Boolean))
    problems.push({ row, column: null, message: t("sheet:row.extraCells") });

  header.columns.forEach((column, index) => {
    const text = cells[index] ?? "";
    if (!column || text === "" || SPECIAL_CELLS.keep.test(text)) return;
    const kind = COLUMN_KINDS[column];
    const cell = typed[row - 1]?.[index];
    try {
      const number = cell ? readTypedCell(kind, cell, text) : null;
      if (kind === "money" && cell?.type === "number" && hasMoreDecimals(cell.value))
        notes.add("rounded", row);
      values[column] =
        number ?? (SPECIAL_CELLS.clear.test(text) ? clear(column) : readCell(kind, text, formats[index]));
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
  return /\bkdv (\d+ )?(dahil(dir)?\b(?! (degil|edilme|olma))|li\b)|\bkdvli\b/.test(titleKey(text));
}
