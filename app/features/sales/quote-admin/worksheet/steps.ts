import { typedLineOf, type TypedLine } from "~/features/sales/quote-admin/typed-lines";
import { formatSteps, parseSteps } from "~/features/sales/quotes/discounts";
import { moveItem } from "~/lib/ordering";
import { t } from "~/locales/translate";
import { addArea, append, copyArea, removeArea, type Addition } from "./area-steps";
import {
  addLine,
  copyLine,
  copyLines,
  moveLines,
  removeLines,
  setPhoto,
  shiftLine,
  tickLines,
} from "./line-steps";
import { withLine, type AreaRow, type Row, type Worksheet } from "./worksheet";

type Steps<Subject> = Record<string, (sheet: Worksheet, subject: Subject) => Worksheet>;

const LINE_STEPS = {
  toggle: (sheet, { key }) => ({ ...sheet, open: sheet.open === key ? null : key }),
  up: (sheet, row) => shiftLine(sheet, row, -1),
  down: (sheet, row) => shiftLine(sheet, row, 1),
  copy: copyLine,
  remove: (sheet, row) => removeLines(sheet, (each) => each === row),
  tick: (sheet, row) => tickLines(sheet, (each) => each === row),
  dropPhoto: (sheet, { key }) => setPhoto(sheet, key, null),
} satisfies Steps<Row>;

const AREA_STEPS = {
  up: (sheet, area) => shiftArea(sheet, area, -1),
  down: (sheet, area) => shiftArea(sheet, area, 1),
  copy: copyArea,
  remove: removeArea,
  target: (sheet, { key }) => ({ ...sheet, target: key }),
  tick: (sheet, { key }) => tickLines(sheet, ({ line }) => line.area === key),
} satisfies Steps<AreaRow>;

const SHEET_STEPS = {
  addArea,
  targetNone: (sheet) => ({ ...sheet, target: "" }),
  select: (sheet) => ({ ...sheet, isSelecting: true, open: null }),
  tickAll: (sheet) => tickLines(sheet, () => true),
  deselect: (sheet) => ({
    ...sheet,
    isSelecting: false,
    rows: sheet.rows.map((row) => ({ ...row, isTicked: false })),
  }),
} satisfies Steps<never>;

const BULK_STEPS = {
  discount: discountTicked,
  move: (sheet) => moveLines(sheet, isTicked, sheet.inputs.bulk_area),
  copy: (sheet) => copyLines(sheet, isTicked, sheet.inputs.bulk_area),
  remove: (sheet) => removeLines(sheet, isTicked),
} satisfies Steps<never>;

export const VERBS = { line: LINE_STEPS, area: AREA_STEPS, sheet: SHEET_STEPS, bulk: BULK_STEPS };

/** What a button of the editor does. It runs in the browser or, without JavaScript, on the server. */
export type Step =
  | { type: "line"; verb: keyof typeof LINE_STEPS; index: number }
  | { type: "area"; verb: keyof typeof AREA_STEPS; index: number }
  | { type: "sheet"; verb: keyof typeof SHEET_STEPS }
  | { type: "bulk"; verb: keyof typeof BULK_STEPS }
  | { type: "add"; line: Partial<TypedLine> }
  | ({ type: "append" } & Addition);

export function takeStep(before: Worksheet, step: Step): Worksheet {
  const sheet = { ...before, notice: "" };
  if (step.type === "add") return addLine(sheet, typedLineOf(step.line));
  if (step.type === "append") return append(sheet, step);
  if (step.type === "sheet") return SHEET_STEPS[step.verb](sheet);
  if (step.type === "bulk") {
    if (!sheet.rows.some(isTicked)) return { ...sheet, notice: t("admin:worksheet.bulk.none") };
    return BULK_STEPS[step.verb](sheet);
  }
  if (step.type === "area") {
    const area = sheet.areas[step.index];
    return area ? AREA_STEPS[step.verb](sheet, area) : sheet;
  }
  const row = sheet.rows[step.index];
  return row ? LINE_STEPS[step.verb](sheet, row) : sheet;
}

/** Whether it changes the quote, and not only what the screen shows. */
export function isEdit(step: Step): boolean {
  const shows = ["toggle", "tick", "tickAll", "target", "targetNone", "select", "deselect"];
  return !("verb" in step && shows.includes(step.verb));
}

/** What the select in a line's details does. */
export function moveOpenLine(sheet: Worksheet, area: string): Worksheet {
  const open = sheet.rows.find(({ key }) => key === sheet.open);
  return !open || open.line.area === area ? sheet : moveLines(sheet, (row) => row === open, area);
}

function isTicked(row: Row): boolean {
  return row.isTicked;
}

function shiftArea(sheet: Worksheet, area: AreaRow, by: 1 | -1): Worksheet {
  const at = sheet.areas.indexOf(area);
  return { ...sheet, areas: moveItem(sheet.areas, at, at + by) };
}

function discountTicked(sheet: Worksheet): Worksheet {
  const typed = sheet.inputs.bulk_discount;
  const steps = typed.trim() === "" ? null : parseSteps(typed);
  if (!steps) return { ...sheet, notice: t("admin:quotes.problems.notDiscount") };
  const discount = formatSteps(steps);
  const rows = sheet.rows.map((row) =>
    row.isTicked ? { ...withLine(row, { discount }), errors: { ...row.errors, discount: null } } : row,
  );
  const total = rows.filter(isTicked).length;
  return {
    ...sheet,
    rows,
    notice: t("admin:worksheet.done.discounted", { total, percent: discount || "0" }),
  };
}
