import type { Grid } from "~/features/product-sheet/header.server";
import { pastLimit, rowCounter, SHEET_LIMITS } from "~/features/product-sheet/limits";
import { cleanText } from "~/lib/turkish-text";
import { t } from "~/locales/translate";
import { unescapeCellText } from "./escapes";
import { numberStyleOf, shownNumber, type NumberStyle, type TypedCell } from "./number-style";
import { visitXml, type Attributes } from "./xml.server";
import { damaged } from "./zip.server";

const LAST_ROW = 1_048_576;
const LAST_DATE = 2_958_465;
const GENERAL = numberStyleOf("General");
const NO_CELLS: string[] = [];

export interface SharedParts {
  strings: string[];
  styles: NumberStyle[];
}

export interface Worksheet extends Grid {
  hiddenRows: number[];
}

interface RawCell {
  attributes: Attributes;
  value: string | null;
  formula: string | null;
}

/** With `rowsWanted`, it stops soon after that many rows. */
export function readWorksheet(xml: Buffer, shared: SharedParts, rowsWanted = Infinity): Worksheet {
  const sheet: Worksheet = { rows: [], typed: [], hiddenRows: [] };
  const count = rowCounter();
  const merges: string[] = [];
  let row = -1;
  let column = -1;
  let isHidden = false;
  let texts: string[] = [];
  let cell: RawCell = { attributes: {}, value: null, formula: null };

  visitXml(xml, {
    isDone: () => row > rowsWanted,
    open(name, attributes) {
      if (name === "c") {
        column = attributes.r ? positionOf(attributes.r).column : column + 1;
        cell = { attributes, value: null, formula: null };
      } else if (name === "row") {
        row = attributes.r ? Number(attributes.r) - 1 : row + 1;
        if (!(Number.isInteger(row) && row >= sheet.rows.length && row < LAST_ROW)) throw damaged();
        column = -1;
        texts = [];
        isHidden = attributes.hidden === "1" || attributes.hidden === "true";
      } else if (name === "mergeCell" && attributes.ref) merges.push(attributes.ref);
    },
    close(name, text, parent) {
      if (name === "v") cell.value = text;
      else if (name === "f") cell.formula = text;
      else if (name === "t" && parent !== "rPh") cell.value = (cell.value ?? "") + text;
      else if (name === "c") {
        const [shown, typed] = readRawCell(cell, shared);
        if (shown === "") return;
        if (column >= SHEET_LIMITS.columns) throw pastLimit("columns");
        place(texts, column, shown);
        if (typed) (sheet.typed[row] ??= [])[column] = typed;
      } else if (name === "row" && count(texts)) {
        while (sheet.rows.length < row) sheet.rows.push(NO_CELLS);
        sheet.rows.push(texts);
        if (isHidden) sheet.hiddenRows.push(row + 1);
      }
    },
  });
  fillMergedRows(sheet, merges);
  return sheet;
}

function readRawCell({ attributes, value, formula }: RawCell, shared: SharedParts): [string, TypedCell?] {
  const type = attributes.t ?? "n";
  // A formula may well compute an empty text; any other without a value was never computed.
  if (formula !== null && (value === null || (value === "" && type !== "str")))
    return [`=${formula}`, { type: "uncomputed" }];
  if (!value) return [""];
  if (type === "s") {
    const text = shared.strings[Number(value)];
    if (text === undefined) throw damaged();
    return [text];
  }
  if (type === "b") return [t(value === "1" || value === "true" ? "sheet:yesNo.true" : "sheet:yesNo.false")];
  if (type === "e") return [value, { type: "error" }];
  if (type === "d") return [value, { type: "date" }];

  const number = Number(value);
  if (type !== "n" || !Number.isFinite(number)) return [cleanText(unescapeCellText(value))];
  const style = shared.styles[Number(attributes.s ?? 0)] ?? GENERAL;
  if (style.kind === "date") return [shownDate(number), { type: "date" }];
  return [shownNumber(number, style), { type: "number", value: number, style }];
}

function shownDate(serial: number): string {
  if (serial < 0 || serial > LAST_DATE) return String(serial);
  const date = new Date(Date.UTC(1899, 11, 30 + Math.floor(serial)));
  return date.toISOString().slice(0, 10).split("-").reverse().join(".");
}

/** A cell merged downwards, such as a category beside its products, belongs to each row that has cells of its own. */
function fillMergedRows({ rows, typed }: Grid, merges: string[]): void {
  let steps = 0;
  for (const merge of merges) {
    const [from = "", to = from] = merge.split(":");
    const { row: top, column } = positionOf(from);
    const text = rows[top]?.[column];
    if (!text) continue;
    const bottom = Math.min(positionOf(to).row, rows.length - 1);
    for (let row = top + 1; row <= bottom; row++) {
      if (++steps > SHEET_LIMITS.cells) throw pastLimit("cells");
      const texts = rows[row];
      if (!texts?.length) continue;
      place(texts, column, text);
      (typed[row] ??= [])[column] = typed[top]?.[column];
    }
  }
}

function place(texts: string[], column: number, text: string): void {
  while (texts.length < column) texts.push("");
  texts[column] = text;
}

/** `B3` is row 2 and column 1. */
function positionOf(reference: string): { row: number; column: number } {
  const [, letters, digits] = /^\$?([A-Z]{1,3})\$?(\d*)$/.exec(reference.toUpperCase()) ?? [];
  if (!letters) throw damaged();
  let column = 0;
  for (const letter of letters) column = column * 26 + letter.charCodeAt(0) - 64;
  return { row: Number(digits) - 1, column: column - 1 };
}
