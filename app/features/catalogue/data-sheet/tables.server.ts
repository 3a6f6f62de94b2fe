import type { SpecificationRow } from "~/features/catalogue/specifications/rows.server";
import {
  BOTTOM,
  clamped,
  COLOR,
  heightOf,
  LEFT,
  rule,
  STYLE,
  WIDTH,
  write,
  writeLine,
  type Paragraph,
  type Sheet,
} from "~/features/content/pdf/sheet.server";
import { t } from "~/locales/translate";
import type { DataSheet, VariantColumn } from "./queries.server";

const HEADING = 32;
const PADDING = 5;
const GUTTER = 22;
const CELL_GAP = 8;
const NOTE = 14;
const HALF = (WIDTH - GUTTER) / 2;
const VALUE = { ...STYLE.muted, color: COLOR.ink };

/** Cells that are cut to fit their widths. */
interface Row {
  cells: Paragraph[];
  widths: number[];
  height: number;
}

export function drawTables(sheet: Sheet, { specifications, variants }: DataSheet, top: number): void {
  const facts = specifications.map((row) => pairRow(sheet, row, [HALF * 0.46, HALF * 0.54], 3));
  const room = BOTTOM - top - 2 * HEADING;
  const table = variantRows(sheet, variants);
  const isTableWhole = heightOfAll(table) <= room - Math.min(heightOfAll(facts) / 2 + 2 * NOTE, room / 2);
  const choices = isTableWhole ? table : fitting(summaryRows(sheet, variants), room / 2);

  let y = top;
  if (facts.length > 0) {
    const end = BOTTOM - (choices.length > 0 ? HEADING + heightOfAll(choices) : 0);
    y = drawFacts(sheet, facts, drawHeading(sheet, t("paper:dataSheet.specifications"), y), end);
  }
  if (choices.length > 0) {
    const title = t("paper:dataSheet.variants", { total: variants[0]?.cells.length ?? 0 });
    drawRows(sheet, choices, LEFT, drawHeading(sheet, title, y));
  }
}

/** In two columns of about equal length. */
function drawFacts(sheet: Sheet, rows: Row[], top: number, end: number): number {
  const room = end - top - NOTE;
  const balanced = fitting(rows, heightOfAll(rows) / 2 - 1).length + 1;
  const first = fitting(rows.slice(0, balanced), room);
  const second = fitting(rows.slice(first.length), room);
  const y = Math.max(drawRows(sheet, first, LEFT, top), drawRows(sheet, second, LEFT + HALF + GUTTER, top));
  const total = rows.length - first.length - second.length;
  if (total === 0) return y;
  writeLine(sheet, [t("paper:dataSheet.more", { total }), STYLE.small], { x: LEFT, y: y + 11, width: WIDTH });
  return y + NOTE;
}

function variantRows(sheet: Sheet, columns: VariantColumn[]): Row[] {
  if (columns.length === 0) return [];
  const needs = columns.map(({ label, cells }) =>
    Math.min(30, Math.max(...[...label.split(" "), ...cells].map(({ length }) => length)) + 3),
  );
  const total = needs.reduce((sum, need) => sum + need);
  const widths = needs.map((need) => (WIDTH * need) / total);
  const head = columns.map(({ label }): Paragraph => [label, STYLE.muted]);
  const body = (columns[0]?.cells ?? []).map((_, nth) =>
    columns.map(({ cells }): Paragraph => [cells[nth] || "–", VALUE]),
  );
  return [head, ...body].map((cells) => rowOf(sheet, cells, widths, 3));
}

/** For more variants than a page holds: the values of each column but the codes. */
function summaryRows(sheet: Sheet, columns: VariantColumn[]): Row[] {
  return columns.slice(1).map(({ label, cells }) => {
    const values = [...new Set(cells)].filter(Boolean).join(" · ");
    return pairRow(sheet, [label, values], [HALF * 0.46, WIDTH - HALF * 0.46], 2);
  });
}

function pairRow(sheet: Sheet, [label, value]: SpecificationRow, widths: number[], maxLines: number): Row {
  return rowOf(
    sheet,
    [
      [label, STYLE.muted],
      [value, VALUE],
    ],
    widths,
    maxLines,
  );
}

function rowOf(sheet: Sheet, texts: Paragraph[], widths: number[], maxLines: number): Row {
  const inner = (nth: number): number => (widths[nth] ?? 0) - CELL_GAP;
  const cells = texts.map((text, nth) => clamped(sheet, text, inner(nth), maxLines));
  return {
    cells,
    widths,
    height: Math.max(...cells.map((cell, nth) => heightOf(sheet, [cell], inner(nth)))) + PADDING,
  };
}

function heightOfAll(rows: Row[]): number {
  return rows.reduce((sum, { height }) => sum + height, 0);
}

/** As many of the first rows as fit. */
function fitting(rows: Row[], room: number): Row[] {
  let used = 0;
  return rows.filter(({ height }) => (used += height) <= room);
}

function drawHeading(sheet: Sheet, title: string, y: number): number {
  writeLine(sheet, [title, STYLE.heading], { x: LEFT, y: y + HEADING - 8, width: WIDTH });
  return y + HEADING;
}

function drawRows(sheet: Sheet, rows: Row[], left: number, top: number): number {
  let y = top;
  for (const { cells, widths, height } of rows) {
    let x = left;
    cells.forEach((cell, nth) => {
      const width = widths[nth] ?? 0;
      write(sheet, [cell], x, y + PADDING - 1.5, width - CELL_GAP);
      x += width;
    });
    rule(sheet, y, COLOR.line, left, x);
    y += height;
  }
  return y;
}
