import type { Finish } from "~/features/catalogue/finishes/finish";
import { PLAIN_FIELDS } from "~/features/catalogue/products/variant";
import { COLUMNS, OPTIONAL_COLUMNS, type Column } from "./columns";

/** With every column shown, this many rows stay within the fields that a form may post. */
export const MAX_ROWS = 250;

/** What the variants screen holds, as it was typed. The same functions change it in the browser and on the server. */
export interface Grid {
  axes: Axis[];
  /** One for each combination. Where those are too many, only the ones in use. */
  rows: Row[];
  /** The optional columns that are shown. */
  columns: Column[];
  withCost: boolean;
  /** The breaks that all variants share. */
  breaks: string;
  fill: Fill;
  picker: Picker | null;
  /** What the last step did, or why it did nothing. */
  note: string;
}

export interface Axis {
  name: string;
  /** Its stored name. Blank for a new one, here and in `Value`. */
  was: string;
  values: Value[];
  /** Values that are typed but not yet added. */
  added: string;
}

export interface Value {
  text: string;
  was: string;
  /** What the owner means by a text other than the stored one. */
  change: "spelling" | "other" | null;
}

/** `finishes` holds ids with commas between them, and `photo` a file's id. */
export type Cells = Partial<Record<Column | "finishes" | "photo", string>>;

export interface Row {
  /** Its value's place on each axis. An axis without values has the one place 0. */
  at: number[];
  /** The stored variant that its cells came from, or 0 for the plain product. It need not be that variant any more. */
  from: number | null;
  active: boolean;
  cells: Cells;
}

/** A place on each axis, or `*` for any, as in `*.2`. Blank means every row. */
export type Scope = string;

export interface Fill {
  column: Column;
  scope: Scope;
  text: string;
}

export interface Picker {
  scope: Scope;
  finishIds: number[];
  /** Blank for the product's own photos, and null to leave each row's as it is. */
  photo: string | null;
}

/** What a variant can be narrowed to. */
export interface Choices {
  finishes: Finish[];
  photoIds: string[];
}

export const BLANK_AXIS: Axis = { name: "", was: "", values: [], added: "" };
export const BLANK_FILL: Fill = { column: "priceKurus", scope: "", text: "" };

export function isPlain({ axes }: Pick<Grid, "axes">): boolean {
  return axes.every(({ values }) => values.length === 0);
}

export function hasSameAxes(a: Grid, b: Grid): boolean {
  const shapeOf = ({ axes }: Grid): string =>
    JSON.stringify(axes.map(({ name, values }) => [name, values.map(({ text }) => text)]));
  return shapeOf(a) === shapeOf(b);
}

export function combinationCount(axes: Axis[]): number {
  return axes.reduce((count, { values }) => count * (values.length || 1), 1);
}

export function optionsAt(axes: Axis[], at: number[]): string[] {
  return axes.flatMap(({ values }, axis) => values[at[axis] ?? 0]?.text ?? []);
}

export function valueScope(axes: Axis[], axis: number, place: number): Scope {
  return axes.map((_, index) => (index === axis ? place : "*")).join(".");
}

export function isIn(scope: Scope, { at }: Row): boolean {
  return scope === "" || scope.split(".").every((place, axis) => place === "*" || Number(place) === at[axis]);
}

export function availableColumns(grid: Grid): Column[] {
  return (isPlain(grid) ? PLAIN_FIELDS : COLUMNS).filter((column) => grid.withCost || column !== "costKurus");
}

export function shownColumns(grid: Grid): Column[] {
  return availableColumns(grid).filter(
    (column) => !OPTIONAL_COLUMNS.includes(column) || grid.columns.includes(column),
  );
}
