import { MAX_VARIANTS, optionKey } from "~/features/catalogue/products/variant";
import { formatNumber } from "~/lib/numbers";
import { cleanLine } from "~/lib/turkish-text";
import { splitCurrency } from "~/lib/typed-money";
import { t } from "~/locales/translate";
import { addAxis, addRow, addValues } from "./axes";
import { columnLabel, type Column } from "./columns";
import { availableColumns, BLANK_FILL, isIn, isPlain, shownColumns, type Fill, type Grid } from "./grid";

/** Lines of cells, as a spreadsheet copies them. */
type Block = string[][];

interface Placed {
  at: number[];
  column: Column;
  text: string;
}

/** The cells to write, or why there are none. */
type Placing = Placed[] | string;

const MAX_CELLS = 5000;

/** How a price list marks a combination that is not made. */
const NOT_MADE = /^([-–—x×]*|yok)$/i;

export function blockOf(text: string): Block {
  const lines = text.replace(/[\r\n]+$/, "").split(/\r\n?|\n/);
  return lines.map((line) => line.split("\t").map(cleanLine));
}

/** One value goes into every row of the scope, and several from its first row on. A refused text stays. */
export function applyFill(grid: Grid): Grid {
  const { column, text } = grid.fill;
  if (text.trim() === "") return grid;
  if (!availableColumns(grid).includes(column)) return grid;
  const filled = paste(grid, grid.fill, null);
  return filled.rows === grid.rows ? filled : { ...filled, fill: BLANK_FILL };
}

/** `start` is the row that it was pasted into, if any. A refusal leaves the rows as they are, with its cause in the note. */
export function paste(typed: Grid, { column, scope, text }: Fill, start: number | null): Grid {
  const block = blockOf(text);
  if (block.flat().length > MAX_CELLS)
    return { ...typed, note: t("admin:variants.paste.tooBig", { max: formatNumber(MAX_CELLS) }) };
  const grid = withAxesOf(block, { ...typed, columns: [...typed.columns, column] });
  const places = grid.rows
    .filter((row) => isIn(scope, row))
    .map(({ at }) => at)
    .slice(start ?? 0);
  const columns = shownColumns(grid).slice(shownColumns(grid).indexOf(column));
  const [only, ...others] = block.flat();
  const placed =
    others.length === 0
      ? places.map((at) => ({ at, column, text: only ?? "" }))
      : (byHeadings(grid, block, column, (start !== null && places[0]?.join(".")) || scope) ??
        byLabels(grid, block, columns) ??
        asMatrix(grid, block, column, places) ??
        asColumns(block, columns, places));
  if (typeof placed === "string") return { ...typed, note: placed };
  return (
    written(grid, placed, others.length > 0) ?? {
      ...typed,
      note: t("admin:variantRules.tooMany", { max: MAX_VARIANTS }),
    }
  );
}

/** A price ticks a row that had none, and a price list's gap unticks its row. Null if the rows do not fit. */
function written(before: Grid, placed: Placed[], setsTicks: boolean): Grid | null {
  let grid = before;
  for (const { at, column, text } of placed) {
    const isGap = setsTicks && column === "priceKurus" && NOT_MADE.test(text);
    const find = (): number =>
      grid.rows.findIndex((row) => row.at.every((place, axis) => place === at[axis]));
    if (find() < 0 && !isGap) grid = addRow(grid, at);
    const row = grid.rows[find()];
    if (!row && !isGap) return null;
    if (!row) continue;
    const ticks = setsTicks && column === "priceKurus" && !row.cells.priceKurus;
    const changed = isGap
      ? { ...row, active: false }
      : { ...row, active: row.active || ticks, cells: { ...row.cells, [column]: text } };
    grid = { ...grid, rows: grid.rows.with(find(), changed) };
  }
  const columns = [...new Set(placed.map(({ column }) => columnLabel(column)))].join(", ");
  const total = new Set(placed.map(({ at }) => at.join())).size;
  return { ...grid, note: t("admin:variants.paste.done", { total, columns }) };
}

/** A price matrix with its headings gives a product without variants its two axes. */
function withAxesOf(block: Block, grid: Grid): Grid {
  const [[corner = "", ...across] = [], ...lines] = block;
  if (!isPlain(grid) || !isHeaded(block) || across.some(isAmount)) return grid;
  const pair = grid.axes.length < 2 ? addAxis(grid) : grid;
  const axes = pair.axes.map((axis, index) => (index === 0 ? { ...axis, name: axis.name || corner } : axis));
  const down = lines.map(([heading = ""]) => heading);
  return addValues(addValues({ ...pair, axes }, 0, down), 1, across);
}

function isHeaded([top = [], ...lines]: Block): boolean {
  return top.length > 1 && lines.length > 0 && lines.every((line) => line.slice(1).every(isAmount));
}

function isAmount(text: string): boolean {
  return NOT_MADE.test(text) || /^[\d.,\s]+$/.test(splitCurrency(text).amount);
}

function placeOn({ axes }: Grid, axis: number, text = ""): number {
  return axes[axis]?.values.findIndex((value) => optionKey(value.text) === optionKey(text)) ?? -1;
}

/** The axis that has most of these as values, or -1. */
function axisOf(grid: Grid, texts: string[], taken: number[] = []): number {
  const counts = grid.axes.map((_, axis) =>
    taken.includes(axis) ? 0 : texts.filter((text) => placeOn(grid, axis, text) >= 0).length,
  );
  return Math.max(...counts) * 2 >= Math.max(1, texts.length) ? counts.indexOf(Math.max(...counts)) : -1;
}

/** A matrix with values along its top and its side, in any order and either way round. */
function byHeadings(grid: Grid, block: Block, column: Column, scope: string): Placing | null {
  const [[, ...across] = [], ...lines] = block;
  const down = lines.map(([heading = ""]) => heading);
  const acrossAxis = axisOf(grid, across);
  const downAxis = axisOf(grid, down, [acrossAxis]);
  if (acrossAxis < 0 || downAxis < 0 || !isHeaded(block)) return null;
  const unknown = [
    ...across.filter((text) => placeOn(grid, acrossAxis, text) < 0),
    ...down.filter((text) => placeOn(grid, downAxis, text) < 0),
  ];
  if (unknown.length > 0) return t("admin:variants.paste.unknown", { text: unknown[0] ?? "" });

  const base = grid.axes.map(({ values }, axis) =>
    values.length < 2 || axis === acrossAxis || axis === downAxis
      ? 0
      : parseInt(scope.split(".")[axis] ?? ""),
  );
  const open = grid.axes.find((_, axis) => Number.isNaN(base[axis]));
  if (open) return t("admin:variants.paste.thirdAxis", { axis: open.name });
  return lines.flatMap(([heading, ...cells]) =>
    across.map((top, index) => ({
      at: base
        .with(downAxis, placeOn(grid, downAxis, heading))
        .with(acrossAxis, placeOn(grid, acrossAxis, top)),
      column,
      text: cells[index] ?? "",
    })),
  );
}

/** A list whose lines begin with their combination, a value in each cell. */
function byLabels(grid: Grid, block: Block, columns: Column[]): Placing | null {
  const width = grid.axes.filter(({ values }) => values.length > 0).length;
  const order: number[] = [];
  for (let index = 0; index < width; index++) {
    const texts = block.map((line) => line[index] ?? "");
    order.push(axisOf(grid, texts, order));
  }
  if (width === 0 || order.includes(-1) || block.every((line) => line.length <= width)) return null;
  const unknown = block.flatMap((line) =>
    order.flatMap((axis, index) => (placeOn(grid, axis, line[index]) < 0 ? (line[index] ?? "") : [])),
  );
  if (unknown.length > 0) return t("admin:variants.paste.unknown", { text: unknown[0] ?? "" });
  const places = block.map((line) =>
    grid.axes.map((_, axis) => Math.max(0, placeOn(grid, axis, line[order.indexOf(axis)]))),
  );
  const cells = block.map((line) => line.slice(width));
  return asColumns(cells, columns, places);
}

/** Bare amounts, with a column for each value of the last axis that varies, or else the other way round. */
function asMatrix(grid: Grid, block: Block, column: Column, places: number[][]): Placing | null {
  const varying = grid.axes.flatMap(({ values }, axis) =>
    places.some((at) => at[axis] !== places[0]?.[axis]) ? { axis, size: values.length } : [],
  );
  const [last, previous] = varying.reverse();
  const width = block[0]?.length ?? 0;
  if (!last || width < 2 || !block.every((line) => line.length === width && line.every(isAmount)))
    return null;
  const isTurned = width !== last.size;
  if (isTurned && (block.length !== last.size || width !== previous?.size)) return null;
  const cells = isTurned
    ? block[0]?.flatMap((_, index) => block.map((line) => line[index] ?? ""))
    : block.flat();
  const placed = (cells ?? []).map((text, index) => ({ at: places[index] ?? [], column, text }));
  return placed.every(({ at }, index) => at[last.axis] === index % last.size) ? placed : null;
}

function asColumns(block: Block, columns: Column[], places: number[][]): Placing {
  if (block.length > places.length)
    return t("admin:variants.paste.tooLong", { lines: block.length, rows: places.length });
  const width = Math.max(...block.map((line) => line.length));
  if (width > columns.length) return t("admin:variants.paste.tooWide", { width, columns: columns.length });
  return places.flatMap((at, index) =>
    columns.flatMap((column, nth) => {
      const text = block[index]?.[nth];
      return text === undefined ? [] : { at, column, text };
    }),
  );
}
