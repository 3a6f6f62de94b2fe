import { isDeepStrictEqual } from "node:util";
import { variantCode } from "~/features/catalogue/products/codes.server";
import { combinationKey } from "~/features/catalogue/products/variant";
import {
  PRODUCT_COLUMNS,
  type SheetOption,
  type SheetProduct,
  type SheetRow,
  type SheetSpecification,
} from "~/features/import/spreadsheet/columns";
import { withOnly, withoutColumns } from "~/features/import/spreadsheet/later-edits.server";
import type { Known } from "~/features/import/spreadsheet/lone-rows.server";
import { lookOf } from "~/features/import/spreadsheet/matching.server";
import type { PriceMeaning } from "~/features/import/spreadsheet/meaning/prices.server";
import type { RowNotes } from "~/features/import/spreadsheet/notes.server";
import type { SheetRows } from "~/features/import/spreadsheet/rows.server";
import type { Line, Table } from "~/features/import/spreadsheet/table";
import { groupsOf } from "~/lib/collections";
import { cleanLine, foldText } from "~/lib/turkish-text";
import { t } from "~/locales/translate";
import { repeatsTitles, shapeCellReader, type ShapeCells } from "./cells.server";
import { areStoredApart, namesakeLines, storedAxesOf } from "./groups.server";
import type { ListShape } from "./shape";

/** Given once, or the same in every row, these are the product's. */
const SHARED = ["finishes", "images", "leadTimeDays"] as const;

type Listed = Line & ShapeCells & { read: SheetRow };
type Product = [Listed, ...Listed[]];

interface Shaping {
  table: Table;
  shape: ListShape;
  known: Known;
  meaning: PriceMeaning | null;
  notes: RowNotes;
}

/** Turns the rows of a maker's list into a row for each product, followed by one for each of its variants. */
export function shapeRows(sheet: SheetRows, shaping: Shaping): SheetRows {
  const { table, notes } = shaping;
  const all = sheet.rows.map((read) => ({ read, row: read.row, cells: table.rows[read.row - 1] ?? [] }));
  const titleRows = new Set(all.filter((line) => repeatsTitles(table, line)));
  const lines = all.filter((line) => !titleRows.has(line));
  const cellsOf = shapeCellReader(table, lines, notes);
  const listed = lines.map((line) => ({ ...line, ...cellsOf(line) }));

  // A heading or a note between two rows may be the name that the lower one lacks.
  const breaks = new Set(sheet.loneRows.flatMap(({ row, kind }) => (kind === "product" ? [] : row)));
  const followsBreak = new Set<number>();
  for (let index = 0, row = 1; index < listed.length; row++) {
    if (row === listed[index]?.row) index++;
    else if (breaks.has(row)) followsBreak.add(listed[index]?.row ?? 0);
  }
  const continues = ({ row, options }: Listed): boolean => options.some(Boolean) && !followsBreak.has(row);
  const products = namesakeLines(table.header, listed, continues).flatMap((group) => apart(group, shaping));
  const hasRowCodes = products.some((product) => codesOf(product).length > 1);
  const skipped = [...titleRows].map(({ row, cells }) => ({ row, text: cleanLine(cells.join(" ")) }));
  return {
    rows: products.flatMap((product) => rowsOf(product, hasRowCodes, shaping)),
    skipped: [...sheet.skipped, ...skipped].sort((a, b) => a.row - b.row),
    loneRows: sheet.loneRows,
  };
}

/** Namesakes are different products in different categories, or where only their codes tell them apart. */
function apart(namesakes: Product, { table, known, notes }: Shaping): Product[] {
  const by = (lines: Listed[], column: "category" | "code"): Product[] => {
    let key = lines.map(({ read }) => read.values[column]).find(Boolean) ?? "";
    return groupsOf(lines, ({ read }) => foldText((key = read.values[column] ?? key)));
  };
  return by(namesakes, "category").flatMap((lines) => {
    const isStored = areStoredApart(table.header, lines, known);
    const full = withFilledOptions(lines);
    const isRepeating = new Set(full.map(({ options }) => combinationKey(options))).size < lines.length;
    const coded = by(lines, "code");
    // With a code for each row, one repeated size is a mistake, not the start of another product.
    const isMistake =
      coded.length === lines.length && new Set(full.map(({ options }) => combinationKey(options))).size > 1;
    if (isStored && !isRepeating) notes.add("storedApart", lines[0].row);
    return isStored || (isRepeating && !isMistake) ? coded : [lines];
  });
}

/** A size that is written once stands for the rows of its tops. */
function withFilledOptions(lines: Listed[]): Listed[] {
  let above: Listed | undefined;
  return lines.map((line) => {
    const first = line.options.findIndex(Boolean);
    const options = line.options.map((value, at) => (at < first ? (above?.options[at] ?? "") : value));
    const sides = above && first > 0 ? withOnly(above.read.values, ["widthCm", "depthCm", "heightCm"]) : {};
    return (above = { ...line, options, read: { ...line.read, values: { ...sides, ...line.read.values } } });
  });
}

function codesOf(lines: Listed[]): string[] {
  const codes = lines.flatMap(({ read }) => read.values.code ?? []);
  return groupsOf(codes, lookOf).map(([code]) => code);
}

function rowsOf(product: Product, hasRowCodes: boolean, shaping: Shaping): SheetRow[] {
  const { table, shape, known } = shaping;
  const [first] = product;
  const isMatrix = shape.prices.length > 0;
  const stored = storedAxesOf(table.header, product, known);
  // A first row with neither a value nor a price only names the product.
  const isTitle = product.length > 1 && !first.options.some(Boolean) && !isPriced(first);
  const lines = withFilledOptions(isTitle ? product.slice(1) : product);
  const isAlone = lines.length === 1;
  const used = shape.axes.flatMap((_, at) =>
    lines.some(({ options }) => options[at]) && !(isMatrix && isAlone && stored.length === 1) ? [at] : [],
  );
  const basic = product.length === 1 && stored.length === 0 ? withPlainPrice(first, shaping) : null;
  if (basic) return [plainRow(basic, shaping)];
  const isPlain = isMatrix
    ? !lines.some(isPriced)
    : used.length === 0 || (product.length === 1 && stored.length === 0);
  if (isPlain && (product.length === 1 || !isMatrix)) return product.map((line) => plainRow(line, shaping));

  const names = used.map((at) => shape.axes[at] ?? "");
  const axes = asStored(isMatrix ? [...names, shape.priceAxis] : names, stored);
  const codes = codesOf(lines);
  const titleCode = isTitle ? first.read.values.code : undefined;
  const [only = ""] = codes;
  // A lone code is a row's where it is a stored variant's, or where the list's other products have one for each size.
  const isLoneRowCode = titleCode
    ? lookOf(only) !== lookOf(titleCode)
    : !known.isProduct(only) &&
      (known.axesOf(only).length > 0 || (hasRowCodes && used.length > 0 && isAlone));
  const isRowCode = codes.length > 1 || isLoneRowCode;
  const parent = parentOf(product, lines, titleCode ?? (isRowCode ? undefined : only));
  if (isTitle) parent.problems = first.read.problems;
  if (isPlain) return [parent];
  parent.otherCodes = codes;

  const shared = SHARED.filter((column) => column !== "leadTimeDays" && parent.values[column]);
  const byCode = groupsOf(lines, ({ read }) => lookOf(read.values.code ?? ""));
  const withOwnCode = new Set(byCode.flatMap((same) => (isRowCode && same.length === 1 ? same : [])));
  const variants = lines.flatMap((line) => {
    const { row, read } = line;
    const own = withOwnCode.has(line) ? read.values.code : undefined;
    const values = withoutColumns(read.values, ["code", ...shared], undefined);
    if (parent.values.active === false) delete values.active;
    const options = used.map((at) => line.options[at] ?? "");
    const problems = [...read.problems, ...line.problems];
    const blank = used.find((at) => !line.options[at]);
    if (blank !== undefined && problems.length === 0)
      problems.push({
        row,
        column: null,
        message: t("sheet:shapes.noValue", { title: shape.axes[blank] ?? "" }),
      });
    return variantsOf({ ...read, values, parent, problems }, line, { axes, options, code: own }, shaping);
  });
  return [parent, ...variants];
}

/** A chair among tables has only the plain price column filled, and no "Standart" top to choose. Null for other rows. */
function withPlainPrice(line: Listed, { shape, meaning }: Shaping): Listed | null {
  const priced = shape.prices.flatMap((value, at) =>
    line.prices[at] === null ? [] : { value, priceKurus: line.prices[at] },
  );
  const [only] = priced;
  if (!meaning || priced.length !== 1 || only?.value !== t("sheet:variants.standard")) return null;
  const { vatIncluded, currency, problems } = meaning.of(line.row);
  const values = { ...line.read.values, priceKurus: only.priceKurus, ...(currency && { currency }) };
  return { ...line, read: { ...line.read, values, vatIncluded }, problems: [...line.problems, ...problems] };
}

function isPriced({ read, prices, problems }: Listed): boolean {
  return (
    read.values.priceKurus !== undefined || prices.some((price) => price !== null) || problems.length > 0
  );
}

/** A product in one size has no choice to offer, so the size describes it. */
function plainRow({ read, options, problems }: Listed, { shape, known }: Shaping): SheetRow {
  const { code, name = "", features = [] } = read.values;
  const facts = shape.axes.flatMap((axis, at) => (options[at] ? `${axis}: ${options[at]}` : []));
  const isDescribed = facts.length > 0 && (features.length > 0 || !known.isProduct(code ?? name));
  return {
    ...read,
    values: isDescribed ? { ...read.values, features: [...facts, ...features] } : read.values,
    sizes: isDescribed ? undefined : facts,
    problems: [...read.problems, ...problems],
  };
}

/** An axis that was renamed in the panel, or under another title last season, is still the same one. */
function asStored(axes: string[], stored: string[]): string[] {
  const isAmong = (names: string[], name: string): boolean => names.map(foldText).includes(foldText(name));
  const unmatched = stored.filter((axis) => !isAmong(axes, axis));
  if (axes.length !== stored.length) return axes;
  return axes.map((axis) => (isAmong(stored, axis) ? axis : (unmatched.shift() ?? axis)));
}

function parentOf(product: Product, lines: Listed[], code: string | undefined): SheetRow {
  const all = product.map(({ read }) => read.values);
  const values: Partial<SheetProduct> = code ? { code } : {};
  for (const each of all.toReversed()) Object.assign(values, withOnly(each, PRODUCT_COLUMNS));
  const [first = {}] = all;
  if (values.specifications) values.specifications = sharedSpecifications(all, product.length > lines.length);
  for (const column of SHARED) {
    if (all.every((each) => each[column] === undefined || isDeepStrictEqual(each[column], first[column])))
      Object.assign(values, withOnly(first, [column]));
  }
  if (
    lines.every(({ read }) => read.values.active === false) ||
    (product.length > lines.length && first.active === false)
  )
    values.active = false;
  else if (all.some(({ active }) => active)) values.active = true;
  return { row: product[0].row, values, problems: [], sheetCategory: product[0].read.sheetCategory };
}

/** One that differs between the sizes is not true of the product, unless the product's own row gives it. */
function sharedSpecifications(rows: Partial<SheetProduct>[], hasOwnRow: boolean): SheetSpecification[] {
  const own = (hasOwnRow && rows[0]?.specifications) || [];
  const all = rows.flatMap(({ specifications = [] }) => specifications);
  return groupsOf(all, ({ name }) => name).flatMap(([first, ...others]) =>
    own.includes(first) || others.every(({ value }) => foldText(value) === foldText(first.value))
      ? first
      : [],
  );
}

function variantsOf(
  base: SheetRow,
  { row, prices }: Listed,
  { axes, options, code }: { axes: string[]; options: string[]; code: string | undefined },
  { shape, meaning }: Shaping,
): SheetRow[] {
  const named = (values: string[]): SheetOption[] =>
    values.map((value, at) => ({ axis: axes[at] ?? "", value }));
  if (shape.prices.length === 0 || !meaning)
    return [{ ...base, values: { ...base.values, ...(code && { code }), options: named(options) } }];

  const { vatIncluded, currency, problems } = meaning.of(row);
  if (base.problems.length + problems.length > 0)
    return [
      {
        ...base,
        values: { ...base.values, options: named(options) },
        problems: [...base.problems, ...problems],
      },
    ];
  return shape.prices.map((value, at): SheetRow => {
    const priceKurus = prices[at] ?? null;
    const combination = { options: named([...options, value]) };
    if (priceKurus === null) return { ...base, values: { ...combination, active: false }, isUnmade: true };
    const own = {
      ...combination,
      priceKurus,
      ...(currency && { currency }),
      ...(code && { code: variantCode(code, [value], 0) }),
    };
    return { ...base, vatIncluded, values: { active: true, ...base.values, ...own } };
  });
}
