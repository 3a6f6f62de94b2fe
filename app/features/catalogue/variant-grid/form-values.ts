import { MAX_AXES, MAX_VARIANTS } from "~/features/catalogue/products/variant";
import { oneOf } from "~/lib/collections";
import { rowList, valueList, type FormValues } from "~/lib/forms";
import { parseIds } from "~/lib/ids";
import { cleanLine } from "~/lib/turkish-text";
import { COLUMNS, inputName, OPTIONAL_COLUMNS } from "./columns";
import {
  BLANK_AXIS,
  BLANK_FILL,
  isPlain,
  MAX_ROWS,
  type Axis,
  type Cells,
  type Grid,
  type Row,
} from "./grid";
import { withCombinations } from "./rows";

export const KEEP_PHOTO = "keep";

/** Each cell with the name of its input. */
export const CELL_INPUTS: [keyof Cells, string][] = [
  ...COLUMNS.map((column): [keyof Cells, string] => [column, inputName(column)]),
  ["finishes", "finishes"],
  ["photo", "photo"],
];

/** A form has no lists within lists, so each axis's values are a list of their own. */
export function valuesName(axis: number): string {
  return `values_${"abc".charAt(axis)}`;
}

/** A row's place and origin share one input, to keep a full grid within the limit on fields. */
export function rowKey({ at, from }: Row): string {
  return `${at.join(".")}:${from ?? ""}`;
}

export function readGrid(form: Record<string, unknown>): Grid {
  const sent = rowList(form.axes).slice(0, MAX_AXES);
  const axes =
    sent.length > 0 ? sent.map((axis, index) => readAxis(axis, form[valuesName(index)])) : [BLANK_AXIS];
  const withCost = textOf(form.with_cost) !== "";
  const rows = rowList(form.rows).slice(0, MAX_ROWS).map(readRow);
  const fits = ({ at }: Row): boolean =>
    at.length === axes.length && axes.every(({ values }, axis) => (at[axis] ?? NaN) < (values.length || 1));
  const scope = textOf(form.picker_scope);
  const photo = textOf(form.picker_photo);
  return {
    axes,
    rows: withCombinations(axes, rows.filter(fits), isPlain({ axes })),
    columns: OPTIONAL_COLUMNS.filter((column) => valueList(form.columns).includes(column)),
    withCost,
    breaks: textOf(form.quantity_breaks),
    fill: {
      column: oneOf(COLUMNS, form.fill_column) ?? BLANK_FILL.column,
      scope: textOf(form.fill_scope),
      text: valueList(form.fill_text)[0] ?? "",
    },
    picker: scope
      ? {
          scope,
          finishIds: parseIds(valueList(form.picker_finishes)),
          photo: photo === KEEP_PHOTO ? null : photo,
        }
      : null,
    note: textOf(form.note),
  };
}

function readAxis({ name, was, added }: FormValues, values: unknown): Axis {
  return {
    name: textOf(name),
    was: textOf(was).slice(1),
    added: valueList(added)[0] ?? "",
    values: rowList(values)
      .slice(0, MAX_VARIANTS)
      .map((value) => ({
        text: textOf(value.text),
        was: textOf(value.was).slice(1),
        change: oneOf(["spelling", "other"], value.change),
      })),
  };
}

function readRow(row: FormValues): Row {
  const [, at = "", from] = /^(\d+(?:\.\d+)*):(\d*)$/.exec(textOf(row.key)) ?? [];
  return {
    at: at ? at.split(".").map(Number) : [],
    from: from ? Number(from) : null,
    active: textOf(row.is_active) !== "",
    cells: Object.fromEntries(CELL_INPUTS.map(([cell, name]) => [cell, textOf(row[name])])),
  };
}

function textOf(value: unknown): string {
  return cleanLine(valueList(value)[0] ?? "");
}

/** Never blank, because conform drops a row of a list whose inputs are all blank. */
export function wasValue(was: string): string {
  return `=${was}`;
}

export function gridValues({ axes, rows, columns, withCost, breaks, fill, picker, note }: Grid): FormValues {
  const values = axes.map((axis, index): [string, FormValues[]] => [
    valuesName(index),
    axis.values.map(({ text, was, change }) => ({ text, was: wasValue(was), change: change ?? "" })),
  ]);
  return {
    axes: axes.map(({ name, was, added }) => ({ name, was: wasValue(was), added })),
    ...Object.fromEntries(values),
    rows: rows.map((row) => ({ key: rowKey(row), ...rowValues(row) })),
    columns,
    with_cost: withCost ? "on" : "",
    quantity_breaks: breaks,
    fill_column: fill.column,
    fill_scope: fill.scope,
    fill_text: fill.text,
    picker_scope: picker?.scope ?? "",
    picker_finishes: picker?.finishIds.map(String) ?? [],
    picker_photo: picker?.photo ?? KEEP_PHOTO,
    note,
  };
}

export function rowValues({ active, cells }: Row): Record<string, string> {
  const typed = CELL_INPUTS.map(([cell, name]): [string, string] => [name, cells[cell] ?? ""]);
  return { is_active: active ? "on" : "", ...Object.fromEntries(typed.filter(([, text]) => text)) };
}
