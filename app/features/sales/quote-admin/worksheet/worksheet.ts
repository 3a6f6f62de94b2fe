import {
  roleOf,
  typedLineOf,
  type LineControls,
  type TypedArea,
  type TypedLine,
} from "~/features/sales/quote-admin/typed-lines";
import { BLANK_EXPORT, type Basis } from "~/features/sales/quotes/export-terms";
import { optionGroupsOf } from "~/features/sales/quotes/options";
import { groupBy, oneOf } from "~/lib/collections";
import { currenciesWith, type Rates } from "~/lib/exchange";
import { rowList, valueList } from "~/lib/forms";

/** Messages by input name. */
export type Errors = Partial<Record<string, string[] | null>>;

export interface Row {
  /** Follows the line when it moves. */
  key: number;
  line: TypedLine & LineControls;
  isTicked: boolean;
  /** By field. */
  errors: Errors;
}

export interface AreaRow extends TypedArea {
  errors: Errors;
}

const INPUTS = ["discount", "discount_kind", "bulk_discount", "bulk_area", "currency", "is_export"] as const;

/** The editor's areas and lines as they are typed, with what the screen has open. */
export interface Worksheet {
  areas: AreaRow[];
  rows: Row[];
  /** The key of the one row whose details are shown. */
  open: number | null;
  /** The key of the area that new lines go to. */
  target: string;
  isSelecting: boolean;
  inputs: Record<(typeof INPUTS)[number], string>;
  /** What the last step did, or why it did nothing. */
  notice: string;
}

/** A line and its alternatives. */
export type Group = [head: Row, ...alternatives: Row[]];

export function readWorksheet(form: Record<string, unknown>, errors: Errors = {}): Worksheet {
  const text = (value: unknown): string => valueList(value)[0] ?? "";
  const errorsOf = errorsByRow(errors);
  const ticked = new Set(valueList(form.ticked));
  return {
    areas: rowList(form.areas).map(({ key, name, multiplier }, index) => ({
      key: text(key) || text(name) || `#${index}`,
      name: text(name),
      multiplier: text(multiplier),
      errors: errorsOf(`areas[${index}]`),
    })),
    rows: rowList(form.lines).map((row, index) => ({
      key: index,
      line: {
        ...typedLineOf(row),
        options: valueList(row.options),
        finishes: valueList(row.finishes),
        reprice: text(row.reprice) !== "",
      },
      isTicked: ticked.has(String(index)),
      errors: errorsOf(`lines[${index}]`),
    })),
    open: text(form.open) === "" ? null : Number(text(form.open)),
    target: text(form.target),
    isSelecting: text(form.selecting) !== "",
    inputs: Object.fromEntries(INPUTS.map((name) => [name, text(form[name])])) as Worksheet["inputs"],
    notice: text(form.notice),
  };
}

function errorsByRow(errors: Errors): (row: string) => Errors {
  const entriesOf = groupBy(Object.entries(errors), ([name]) => name.split(".")[0]);
  return (row) =>
    Object.fromEntries(entriesOf(row).map(([name, messages]) => [name.slice(row.length + 1), messages]));
}

/** The posted fields, with this worksheet in place of the one that they held. */
export function withWorksheet(posted: FormData, sheet: Worksheet): FormData {
  const { areas, rows, open, target, isSelecting, notice } = sheet;
  const fields = new FormData();
  const add = (name: string, value: string): void => {
    if (value !== "") fields.append(name, value);
  };
  const isOwn =
    /^(lines|areas|ticked|open|target|selecting|notice|step|discount|currency|is_export|next_currency|next_kind)(\[|$)/;
  for (const [name, value] of posted) if (!isOwn.test(name)) fields.append(name, value);
  areas.forEach((area, index) => {
    for (const name of ["key", "name", "multiplier"] as const) add(`areas[${index}].${name}`, area[name]);
  });
  rows.forEach(({ key, line, isTicked }, index) => {
    for (const [name, value] of Object.entries(typedLineOf(line))) add(`lines[${index}].${name}`, value);
    // A line with nothing in it must still be one.
    if (line.finish === "") add(`lines[${index}].finish`, ":");
    if (isTicked) add("ticked", String(index));
    if (key === open) add("open", String(index));
  });
  for (const name of ["discount", "currency", "is_export"] as const) add(name, sheet.inputs[name]);
  add("target", target);
  add("selecting", isSelecting ? "on" : "");
  add("notice", notice);
  return fields;
}

/** Puts the lines in their areas' order. One whose area is gone is in none, and an area's first is no alternative. */
export function tidied(sheet: Worksheet): Worksheet {
  const keys = new Set(sheet.areas.map(({ key }) => key));
  const rowsIn = groupBy(
    sheet.rows.map((row) =>
      row.line.area === "" || keys.has(row.line.area) ? row : withLine(row, { area: "" }),
    ),
    ({ line }) => line.area,
  );
  const rows = [...keys, ""].flatMap((key) =>
    rowsIn(key).map((row, nth) =>
      nth === 0 && row.line.role === "alternative" ? withLine(row, { role: "optional" }) : row,
    ),
  );
  const known = (key: string): string => (keys.has(key) ? key : "");
  return {
    ...editInputs(sheet, { bulk_area: known(sheet.inputs.bulk_area) }),
    rows,
    target: known(sheet.target),
  };
}

export function withLine(row: Row, changes: Partial<Row["line"]>): Row {
  return { ...row, line: { ...row.line, ...changes } };
}

/** What was said to be wrong with a field goes once it is typed in. */
export function editLine(sheet: Worksheet, key: number, changes: Partial<Row["line"]>): Worksheet {
  const rows = sheet.rows.map((row) =>
    row.key === key ? { ...withLine(row, changes), errors: without(row.errors, changes) } : row,
  );
  return { ...sheet, rows };
}

export function editArea(sheet: Worksheet, key: string, changes: Partial<TypedArea>): Worksheet {
  const areas = sheet.areas.map((area) =>
    area.key === key ? { ...area, ...changes, errors: without(area.errors, changes) } : area,
  );
  return { ...sheet, areas };
}

export function editInputs(sheet: Worksheet, changes: Partial<Worksheet["inputs"]>): Worksheet {
  return { ...sheet, inputs: { ...sheet.inputs, ...changes } };
}

function without(errors: Errors, changes: object): Errors {
  return Object.fromEntries(Object.entries(errors).filter(([field]) => !(field in changes)));
}

export function groupsIn(rows: Row[]): Group[] {
  return optionGroupsOf(rows.map(({ line }) => ({ role: roleOf(line), area: line.area }))).map(
    (places) => places.flatMap((index) => rows[index] ?? []) as Group,
  );
}

export function newRows({ rows }: Worksheet, lines: Row["line"][]): Row[] {
  const first = rows.reduce((highest, { key }) => Math.max(highest, key), -1) + 1;
  return lines.map((line, index) => ({ key: first + index, line, isTicked: false, errors: {} }));
}

/** What the typed prices are in.  The form refuses a currency that has no rate. */
export function basisOf(form: { currency?: unknown; is_export?: unknown }, rates: Rates): Basis {
  const currency = oneOf(currenciesWith(rates), form.currency) ?? "TRY";
  return { currency, rates, exportTerms: form.is_export ? BLANK_EXPORT : null };
}
