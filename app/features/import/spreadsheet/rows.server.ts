import { detectNumberFormat, type NumberFormat } from "~/lib/numbers";
import { SPECIAL_CELLS } from "~/lib/text-guard";
import { cleanLine, excerpt, foldText } from "~/lib/turkish-text";
import { t } from "~/locales/translate";
import { Refusal } from "~/platform/refusal";
import { isUncategorised, readCell, withoutUnit } from "./cells.server";
import {
  BLANK_PRODUCT,
  COLUMN_KINDS,
  specificationTitle,
  type Column,
  type RowProblem,
  type SheetProduct,
  type SheetRow,
  type SheetSpecification,
} from "./columns";
import { splitFinish } from "./finish-names";
import { columnsOf, titleKey } from "./header.server";
import type { LoneKind, LoneRow } from "./lone-rows";
import { judgeLoneRows, type Known } from "./lone-rows.server";
import { includedPercents, statesVat } from "./meaning/vat";
import type { RowNotes } from "./notes.server";
import { categoryOf, readLevel, type Levels } from "./structure/levels.server";
import { readSpecificationCell, type ReadSpecification } from "./structure/specification-columns.server";
import { bodyOf, isColumn, namesRow, type Header, type Line, type Table } from "./table";
import { hasMoreDecimals, readTypedCell } from "./typed-cells.server";

export interface SheetRows {
  rows: SheetRow[];
  skipped: { row: number; text: string }[];
  loneRows: LoneRow[];
}

interface Reading {
  formats: (NumberFormat | undefined)[];
  specifications: Map<number, ReadSpecification>;
  /** The heading that the row stands under. */
  section: string | undefined;
}

const NEVER_CLEARED: Column[] = ["code", "name", "priceKurus", "active", "parentCode", "options"];

/** Parses the rows under the header into product values. `chosen` holds the owner's choices for single-cell rows. */
export function readRows(
  table: Table,
  known: Known,
  chosen: Record<number, LoneKind | undefined>,
  notes: RowNotes,
  specifications: Map<number, ReadSpecification>,
): SheetRows {
  const { typed, header } = table;
  const body = visibleLines(table);
  const listed = body.filter((line) => !isHeaderAgain(header, line) && !isTotal(line, known));
  const sure = listed.filter((line) => isSurelyProduct(header, line, known));
  const sureLines = new Set(sure);
  const lone = listed.filter((line) => !sureLines.has(line));
  const loneRows = judgeLoneRows(table, lone, sure, known).map(({ row, text, kind }) => ({
    row,
    text: cleanLine(text),
    kind: chosen[row] ?? kind,
  }));
  const loneByRow = new Map(loneRows.map((line) => [line.row, line]));

  const formats = columnFormats(
    header,
    // A number cell has no locale, so it says nothing about how the text cells were typed.
    sure.map(({ row, cells }) => {
      const numbers = typed[row - 1];
      return numbers ? cells.map((text, index) => (numbers[index] ? "" : text)) : cells;
    }),
  );

  const result: SheetRows = { rows: [], skipped: [], loneRows };
  let section: string | undefined;
  for (const line of body) {
    const single = loneByRow.get(line.row);
    if (single?.kind === "heading") section = single.text.replace(/^[^\p{L}\d(]+|[^\p{L}\d).]+$/gu, "");
    else if (sureLines.has(line) || single?.kind === "product") {
      const product = readRow(table, line, { formats, specifications, section }, notes);
      product.isLone = single !== undefined;
      settleUncategorised(product, known, notes);
      if (picturesUnlistedFinish(product)) notes.add("unlistedFinish", line.row);
      result.rows.push(product);
    } else result.skipped.push({ row: line.row, text: cleanLine(line.cells.join(" ")) });
  }
  return result;
}

/** Without the cells of hidden columns that are not read. */
export function visibleLines(table: Table): Line[] {
  const { hidden, columns } = table.header;
  if (!hidden.includes(true)) return bodyOf(table);
  return bodyOf(table)
    .map(({ row, cells }) => ({
      row,
      cells: cells.map((cell, at) => (hidden[at] && !columns[at] ? "" : cell)),
    }))
    .filter(({ cells }) => cells.some(Boolean));
}

export function looksLikeCode(text: string): boolean {
  return /^\S*\d\S*$/.test(text);
}

/** Detects a header repeated on each printed page. Its units may differ, and are then checked as a note. */
function isHeaderAgain({ titles, columns }: Header, { cells }: Line): boolean {
  const named = columns.flatMap((role, at) => (namesRow(role) ? [at] : []));
  const isTitle = (at: number): boolean => titles[at]?.toLowerCase() === cells[at]?.toLowerCase();
  return (
    named.every(isTitle) && columns.every((role, at) => role !== "priceKurus" || !/^\d/.test(cells[at] ?? ""))
  );
}

/** A later header that gives a read column another meaning, or its prices another KDV, would have its rows misread. */
export function otherHeaderProblem(table: Table): string | null {
  const { titles, columns } = table.header;
  const recognised = columnsOf(titles);
  for (const { row, cells } of visibleLines(table)) {
    const filled = cells.filter(Boolean);
    if (filled.length < 2 || filled.some((cell) => /\d/.test(cell) && !/\p{L}{4}|kdv/iu.test(cell))) continue;
    const roles = columnsOf(cells);
    if (!roles.some(namesRow) || roles.filter(Boolean).length < 2) continue;
    const other = cells.find((cell, at) => {
      const title = titles[at] ?? "";
      if (!cell || !isColumn(columns[at] ?? null)) return false;
      const [percent] = includedPercents(cell);
      if (percent !== undefined && !includedPercents(title).includes(percent)) return true;
      if (!roles[at] && titleKey(title).includes(titleKey(cell))) return false;
      // A section's name often stands in place of the title of the names.
      if (namesRow(columns[at] ?? null) && !roles[at]) return false;
      const vat = statesVat(cell);
      return (
        !roles[at] ||
        roles[at] !== recognised[at] ||
        (vat !== undefined && vat !== (statesVat(title) ?? false))
      );
    });
    if (other)
      return t("sheet:header.second", {
        row,
        text: excerpt(other, 60),
        title: titles[cells.indexOf(other)] ?? "",
      });
  }
  return null;
}

function isTotal({ cells }: Line, known: Known): boolean {
  const [label = "", ...sums] = cells.filter(Boolean);
  return (
    sums.every((sum) => /^[\d\s.,]+$/.test(withoutUnit("money", sum))) &&
    t("sheet:totalWords").split(",").map(titleKey).includes(titleKey(label)) &&
    !known.isProduct(label)
  );
}

function isSurelyProduct({ titles, columns }: Header, { cells }: Line, known: Known): boolean {
  if (cells.filter(Boolean).length > 1 || titles.filter(Boolean).length === 1) return true;
  // A size that has no price.
  if (columns.some((role, at) => role === "axis" && at > 0 && cells[at])) return true;
  const [code = "", name = ""] = [cells[columns.indexOf("code")], cells[columns.indexOf("name")]];
  return looksLikeCode(code) || known.isProduct(code) || known.isProduct(name);
}

function settleUncategorised({ row, values }: SheetRow, known: Known, notes: RowNotes): void {
  if (!isUncategorised(values.category ?? "")) return;
  if (known.isProduct(values.code ?? values.name ?? "")) delete values.category;
  else {
    values.category = t("sheet:shops.defaultCategory");
    notes.add("noCategory", row);
  }
}

function picturesUnlistedFinish({ values: { images, finishes } }: SheetRow): boolean {
  if (!images) return false;
  const listed = finishes?.flatMap(({ name }) => [name, splitFinish(name).name].map(foldText));
  return Boolean(
    listed && images.some(({ finish }) => finish && !listed.includes(foldText(splitFinish(finish).name))),
  );
}

function columnFormats(header: Header, rows: string[][]): (NumberFormat | undefined)[] {
  return header.columns.map((role, index) =>
    isColumn(role)
      ? detectNumberFormat(rows.map((cells) => withoutUnit(COLUMN_KINDS[role], cells[index] ?? "")))
      : undefined,
  );
}

function readRow(
  { typed, header }: Table,
  { row, cells }: Line,
  { formats, specifications, section }: Reading,
  notes: RowNotes,
): SheetRow {
  const values: Partial<Record<Column, unknown>> = {};
  const levels: Levels = {};
  const stated: SheetSpecification[] = [];
  const problems: RowProblem[] = [];
  let cleared: Column[] | undefined;
  // An unquoted separator inside a cell shifts the rest of the row into the wrong columns.
  if (cells.slice(header.titles.length).some(Boolean))
    problems.push({ row, column: null, message: t("sheet:row.extraCells") });

  header.columns.forEach((column, index) => {
    const text = cells[index] ?? "";
    if (text === "" || SPECIAL_CELLS.keep.test(text)) return;
    const cell = typed[row - 1]?.[index];
    const specification = specifications.get(index);
    try {
      if (specification)
        stated.push({ name: specification.name, value: readSpecificationCell(specification, text, cell) });
      else if (column === "parentCategory" || column === "subcategory")
        levels[column] = readLevel(text, cell);
      if (!isColumn(column)) return;
      const kind = COLUMN_KINDS[column];
      const number = cell ? readTypedCell(kind, cell, text) : null;
      if (kind === "money" && cell?.type === "number" && hasMoreDecimals(cell.value))
        notes.add("rounded", row);
      const isCleared = SPECIAL_CELLS.clear.test(text);
      if (isCleared) (cleared ??= []).push(column);
      values[column] = number ?? (isCleared ? clear(column) : readCell(kind, text, formats[index]));
    } catch (error) {
      if (!(error instanceof Refusal)) throw error;
      const { message } = error;
      if (isColumn(column)) problems.push({ row, column, message });
      else if (specification)
        problems.push({
          row,
          column: "specifications",
          title: specificationTitle(specification.name),
          message,
        });
      else problems.push({ row, column: "category", title: header.titles[index], message });
    }
  });
  if (values.discountPriceKurus === 0) values.discountPriceKurus = null;
  if (stated.length > 0) values.specifications = stated;
  const read = values as Partial<SheetProduct>;
  const category = categoryOf(levels, read.category === undefined ? section || undefined : read.category);
  if (category !== undefined) read.category = category;
  return { row, values: read, problems, cleared };
}

function clear(column: Column): unknown {
  if (NEVER_CLEARED.includes(column)) throw new Refusal(t("sheet:cell.cannotClear"));
  return BLANK_PRODUCT[column];
}

/** A workbook with a sheet for each kind of product often names no category. Stored products stay where they are. */
export function categoriseBySheet(
  rows: SheetRow[],
  { header }: Table,
  sheetName: string,
  known: Known,
  notes: RowNotes,
): void {
  const namesNothing = /\d|^(sayfa|sheet|urun|liste|katalog|stok)|fiyat/.test(foldText(sheetName));
  if (namesNothing || header.columns.some((role) => role === "category" || role === "parentCategory")) return;
  if (rows.some(({ values }) => values.category)) return;
  for (const line of rows) {
    const { code, parentCode, name } = line.values;
    if (!name || [code, parentCode].some((handle) => handle && known.isProduct(handle))) continue;
    if (known.isProduct(name)) line.sheetCategory = sheetName.trim();
    else {
      line.values.category = sheetName.trim();
      notes.add("sheetCategory", line.row);
    }
  }
}
