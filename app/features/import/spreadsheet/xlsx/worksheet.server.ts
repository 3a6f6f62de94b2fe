import { pastLimit, rowCounter, SHEET_LIMITS } from "~/features/import/spreadsheet/limits";
import type { Grid } from "~/features/import/spreadsheet/table";
import { readRawCell, type RawCell, type SharedParts } from "./cell.server";
import { isSet, visitXml, type Attributes } from "./xml.server";
import { damaged } from "./zip.server";

const LAST_ROW = 1_048_576;
const USUAL_ROW_HEIGHT = 15;
const NO_CELLS: string[] = [];

/** From zero. */
interface Position {
  row: number;
  column: number;
}

interface Merge {
  from: Position;
  to: Position;
}

export interface Worksheet extends Grid {
  hiddenRows: number[];
  hiddenColumns: boolean[];
  emphasised: Set<number>;
  merges: Merge[];
  /** In points, of a row that is counted from zero. */
  heightOf(row: number): number;
  /** Cells that may hold a picture, with the number under which the workbook describes it. */
  richCells: (Position & { metadata: number })[];
  /** What is printed above and below each page. */
  margins: string[];
}

/** With `rowsWanted`, it stops soon after that many rows. */
export function readWorksheet(xml: Buffer, shared: SharedParts, rowsWanted = Infinity): Worksheet {
  const heights = new Map<number, number>();
  let usualHeight = USUAL_ROW_HEIGHT;
  const sheet: Worksheet = {
    rows: [],
    typed: [],
    hiddenRows: [],
    hiddenColumns: Array.from({ length: SHEET_LIMITS.columns }, () => false),
    emphasised: new Set(),
    merges: [],
    heightOf: (row) => heights.get(row) ?? usualHeight,
    richCells: [],
    margins: [],
  };
  const count = rowCounter();
  let row = -1;
  let column = -1;
  let isHidden = false;
  let texts: string[] = [];
  let cell: RawCell = { attributes: {}, value: null, inlineText: null, formula: null };

  function openRow(attributes: Attributes): void {
    row = attributes.r ? Number(attributes.r) - 1 : row + 1;
    if (!(Number.isInteger(row) && row >= sheet.rows.length && row < LAST_ROW)) throw damaged();
    column = -1;
    texts = [];
    isHidden = isSet(attributes.hidden);
    if (isHidden || attributes.ht) heights.set(row, isHidden ? 0 : Number(attributes.ht) || 0);
  }

  function closeCell(): void {
    const { vm, t: type, s: style } = cell.attributes;
    if (vm && type === "e") return void sheet.richCells.push({ row, column, metadata: Number(vm) });
    const [shown, typed] = readRawCell(cell, shared);
    if (shown === "") return;
    if (column >= SHEET_LIMITS.columns) throw pastLimit("columns");
    if (texts.length === 0 && shared.styles[Number(style)]?.isBold) sheet.emphasised.add(row + 1);
    place(texts, column, shown);
    if (typed) (sheet.typed[row] ??= [])[column] = typed;
  }

  visitXml(xml, {
    isDone: () => row > rowsWanted,
    open(name, attributes, parent) {
      if (name === "c") {
        column = attributes.r ? positionOf(attributes.r).column : column + 1;
        cell = { attributes, value: null, inlineText: null, formula: null };
      } else if (name === "row" && parent === "sheetData") openRow(attributes);
      else if (name === "col" && (isSet(attributes.hidden) || Number(attributes.width) === 0))
        sheet.hiddenColumns.fill(true, Number(attributes.min) - 1, Number(attributes.max));
      else if (name === "sheetFormatPr") usualHeight = Number(attributes.defaultRowHeight) || usualHeight;
      else if (name === "mergeCell" && attributes.ref) sheet.merges.push(mergeOf(attributes.ref));
    },
    close(name, text, parent) {
      if (name === "v") cell.value = text;
      else if (name === "f") cell.formula = text;
      else if (name === "t" && parent !== "rPh") cell.inlineText = (cell.inlineText ?? "") + text;
      else if (name === "c") closeCell();
      else if (parent === "headerFooter") sheet.margins.push(text.replace(/&("[^"]*"|K\w{6}|\d+|.)/g, " "));
      else if (name === "row" && parent === "sheetData" && count(texts)) {
        while (sheet.rows.length < row) sheet.rows.push(NO_CELLS);
        sheet.rows.push(texts);
        if (isHidden) sheet.hiddenRows.push(row + 1);
      }
    },
  });
  applyMerges(sheet);
  return sheet;
}

/** A cell merged downwards, such as a category beside its products, belongs to each row that has cells of its own. */
function applyMerges({ rows, typed, merges, emphasised }: Worksheet): void {
  let steps = 0;
  for (const { from, to } of merges) {
    const text = rows[from.row]?.[from.column];
    if (!text) continue;
    if (to.column > from.column) emphasised.add(from.row + 1);
    // A price that is merged over several tops is the price of each. Its text stays in the first column alone.
    const cell = typed[from.row]?.[from.column];
    const lastColumn = cell?.type === "number" ? Math.min(to.column, SHEET_LIMITS.columns - 1) : from.column;
    for (let row = from.row; row <= Math.min(to.row, rows.length - 1); row++) {
      if ((steps += 1 + Math.max(0, lastColumn - from.column)) > SHEET_LIMITS.cells) throw pastLimit("cells");
      const texts = rows[row];
      if (!texts?.length) continue;
      place(texts, from.column, text);
      for (let column = from.column; column <= lastColumn; column++) (typed[row] ??= [])[column] = cell;
    }
  }
}

function place(texts: string[], column: number, text: string): void {
  while (texts.length < column) texts.push("");
  texts[column] = text;
}

function mergeOf(range: string): Merge {
  const [from = "", to = from] = range.split(":");
  return { from: positionOf(from), to: positionOf(to) };
}

/** `B3` is row 2 and column 1. */
function positionOf(reference: string): Position {
  const [, letters, digits] = /^\$?([A-Z]{1,3})\$?(\d*)$/.exec(reference.toUpperCase()) ?? [];
  if (!letters) throw damaged();
  let column = 0;
  for (const letter of letters) column = column * 26 + letter.charCodeAt(0) - 64;
  return { row: Number(digits) - 1, column: column - 1 };
}
