import { optionKey } from "~/features/catalogue/products/variant";
import { foldText } from "~/lib/turkish-text";
import type { Axis, Grid, Row, Value } from "./grid";

/**
 * For each row, the row of `stored` that is the same combination. Baskets, quotes and the price history follow a
 * variant's id, so it goes by the values alone, and never by a row's place or by what a form says.
 */
export function matchRows(grid: Grid, stored: Grid): (Row | undefined)[] {
  const sources = grid.axes.map((axis) => (axis.values.length > 0 ? storedAxisOf(axis, stored) : null));
  const named = sources.filter((source) => source !== null);
  const storedCount = stored.axes.filter(({ values }) => values.length > 0).length;
  if (named.includes(-1) || named.length !== storedCount || new Set(named).size !== storedCount)
    return grid.rows.map(() => undefined);

  const places = grid.axes.map((axis) => axis.values.map((value) => storedPlaceOf(value, axis, stored)));
  const rowAt = new Map(stored.rows.map((row) => [row.at.join(), row]));
  return grid.rows.map(({ at }) => {
    const storedAt = stored.axes.map((_, source) => {
      const axis = sources.indexOf(source);
      return places[axis]?.[at[axis] ?? 0] ?? 0;
    });
    return rowAt.get(storedAt.join());
  });
}

/** A stored value whose text was replaced. Only the owner can tell a corrected spelling from another size. */
export function isReplaced({ text, was }: Value, axis: Axis, stored: Grid): boolean {
  const storedValues = stored.axes[storedAxisOf(axis, stored)]?.values ?? [];
  return (
    text !== "" &&
    placeOf(was, storedValues) >= 0 &&
    placeOf(text, storedValues) < 0 &&
    placeOf(was, axis.values) < 0
  );
}

/** The stored variants that no row stands for any more, leaving out those whose fate waits for the owner's answer. */
export function droppedRows(grid: Grid, stored: Grid): Row[] {
  const axes = grid.axes.map((axis) => ({
    ...axis,
    values: axis.values.map((value): Value => ({ ...value, change: value.change ?? "spelling" })),
  }));
  const kept = new Set(matchRows({ ...grid, axes }, stored));
  return stored.rows.filter((row) => row.from && !kept.has(row));
}

function storedAxisOf({ name, was }: Axis, { axes }: Grid): number {
  const find = (text: string): number =>
    axes.findIndex((axis) => axis.values.length > 0 && foldText(axis.name) === foldText(text));
  return find(name) >= 0 ? find(name) : find(was);
}

function storedPlaceOf(value: Value, axis: Axis, stored: Grid): number {
  const isCorrected = value.change === "spelling" && isReplaced(value, axis, stored);
  return placeOf(isCorrected ? value.was : value.text, stored.axes[storedAxisOf(axis, stored)]?.values ?? []);
}

function placeOf(text: string, values: Value[]): number {
  const key = optionKey(text);
  return values.findIndex((value) => optionKey(value.text) === key);
}
