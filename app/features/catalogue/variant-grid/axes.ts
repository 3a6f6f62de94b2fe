import { MAX_AXES, MAX_VARIANTS, optionKey } from "~/features/catalogue/products/variant";
import { cleanLine } from "~/lib/turkish-text";
import { t } from "~/locales/translate";
import { BLANK_AXIS, combinationCount, MAX_ROWS, type Axis, type Grid, type Row } from "./grid";
import { newRow, withCombinations } from "./rows";

/** Values are told apart by lines, tabs, semicolons, and commas that are not a number's. */
export function addTypedValues(grid: Grid, axis: number): Grid {
  const texts = grid.axes[axis]?.added.split(/[\n\t;]|,(?!\d)|(?<!\d),/) ?? [];
  return addValues(grid, axis, texts);
}

/** The rows that there are belong to an axis's first value. */
export function addValues(grid: Grid, index: number, texts: string[]): Grid {
  const axis = grid.axes[index];
  if (!axis) return grid;
  const values = [...axis.values];
  const keys = new Set(values.map(({ text }) => optionKey(text)));
  for (const text of texts.map(cleanLine)) {
    if (text && !keys.has(optionKey(text))) values.push({ text, was: "", change: null });
    keys.add(optionKey(text));
  }
  if (values.length > MAX_VARIANTS)
    return { ...grid, note: t("admin:variants.tooManyValues", { max: MAX_VARIANTS }) };
  return rearranged(grid, grid.axes.with(index, { ...axis, values, added: "" }), grid.rows);
}

export function removeValue(grid: Grid, index: number, place: number): Grid {
  const axis = grid.axes[index];
  if (!axis?.values[place]) return grid;
  const values = axis.values.toSpliced(place, 1);
  const kept = grid.rows.filter(({ at }) => values.length === 0 || at[index] !== place);
  const rows = moved(kept, index, (each) => (each > place ? each - 1 : each));
  return rearranged(grid, grid.axes.with(index, { ...axis, values }), rows, false);
}

export function raiseValue(grid: Grid, index: number, place: number): Grid {
  const axis = grid.axes[index];
  if (!axis?.values[place] || place === 0) return grid;
  const rows = moved(grid.rows, index, (each) =>
    each === place ? each - 1 : each === place - 1 ? place : each,
  );
  return rearranged(grid, grid.axes.with(index, { ...axis, values: raised(axis.values, place) }), rows);
}

export function addAxis(grid: Grid): Grid {
  if (grid.axes.length >= MAX_AXES) return grid;
  const rows = grid.rows.map((row) => ({ ...row, at: [...row.at, 0] }));
  return rearranged(grid, [...grid.axes, BLANK_AXIS], rows);
}

/** Of the rows that become one, the first that is ticked and priced stays. */
export function removeAxis(grid: Grid, index: number): Grid {
  if (!grid.axes[index]) return grid;
  if (grid.axes.length === 1) return removeAxis(addAxis(grid), 0);
  const rank = ({ active, cells }: Row): number => (cells.priceKurus ? 2 : 0) + Number(active);
  const kept = new Map<string, Row>();
  for (const row of grid.rows) {
    const at = row.at.toSpliced(index, 1);
    const first = kept.get(at.join());
    if (!first || rank(row) > rank(first)) kept.set(at.join(), { ...row, at });
  }
  return rearranged(grid, grid.axes.toSpliced(index, 1), [...kept.values()], false);
}

export function raiseAxis(grid: Grid, index: number): Grid {
  if (!grid.axes[index] || index === 0) return grid;
  const rows = grid.rows.map((row) => ({ ...row, at: raised(row.at, index) }));
  return rearranged(grid, raised(grid.axes, index), rows);
}

/** For a product whose combinations are too many to list. */
export function addRow(grid: Grid, at: number[]): Grid {
  const { axes, rows } = grid;
  if (rows.some((row) => row.at.join() === at.join())) return { ...grid, note: t("admin:variants.listed") };
  if (rows.length >= MAX_ROWS)
    return { ...grid, note: t("admin:variantRules.tooMany", { max: MAX_VARIANTS }) };
  return rearranged(grid, axes, [...rows, newRow(axes, rows, at, true)]);
}

function rearranged(grid: Grid, axes: Axis[], rows: Row[], ticksNew = true): Grid {
  const isUsed = ({ active, from, cells }: Row): boolean =>
    active || from !== null || Boolean(cells.priceKurus);
  const listed = combinationCount(axes) > MAX_ROWS ? rows.filter(isUsed) : rows;
  return { ...grid, axes, rows: withCombinations(axes, listed, ticksNew) };
}

function moved(rows: Row[], axis: number, placeOf: (place: number) => number): Row[] {
  return rows.map((row) => ({ ...row, at: row.at.with(axis, placeOf(row.at[axis] ?? 0)) }));
}

function raised<Item>(items: Item[], index: number): Item[] {
  return items.toSpliced(index - 1, 2, ...items.slice(index - 1, index + 1).reverse());
}
