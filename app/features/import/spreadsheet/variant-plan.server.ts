import { underpricedVariants } from "~/features/catalogue/finishes/underpriced";
import { inCurrency } from "~/features/catalogue/products/amounts";
import { findLargeChange, findLargeChanges } from "~/features/catalogue/products/price-guard";
import { BLANK_DRAFT } from "~/features/catalogue/products/product";
import {
  BLANK_VARIANT,
  MAX_AXES,
  MAX_VARIANTS,
  optionKey,
  PLAIN_FIELDS,
} from "~/features/catalogue/products/variant";
import { variantProblems } from "~/features/catalogue/products/variant-rules.server";
import { settledDraft } from "~/features/catalogue/products/variant-summary";
import type { Rates } from "~/lib/exchange";
import { filled } from "~/lib/records";
import { excerpt, foldText } from "~/lib/turkish-text";
import { t } from "~/locales/translate";
import type { VariantEntry } from "./catalogue.server";
import { problemsAt } from "./checks.server";
import { BLANK_PRODUCT, type RowProblem, type SheetFinish, type SheetProduct } from "./columns";
import type { Family } from "./families.server";
import { splitFinish } from "./finish-names";
import type { Match } from "./matching.server";
import type { Merged } from "./merge.server";
import type { Plan, PlannedVariant, PlannedWrite, Planning } from "./plan";
import type { Resolved } from "./resolve.server";
import { resolveVariantRows, variantName, type ResolvedVariant } from "./variant-rows.server";

const CODES_LENGTH = 120;

interface Combined {
  variants: PlannedVariant[];
  /** Those that leaving out their rows would settle. */
  ofRows: RowProblem[];
  ofProduct: RowProblem[];
}

/** The product with all the variants that it would have. Null if it cannot be written; the plan then says why. */
export function planVariants(
  planning: Planning,
  family: Family,
  match: Match,
  own: Resolved,
): (Merged & { variants: PlannedVariant[] }) | null {
  const {
    plan,
    catalogue: { rates },
  } = planning;
  const { row } = family.line;
  const [problemsBefore, questionsBefore] = [plan.problems.length, plan.newCodes.length];
  const refuse = (problems: RowProblem[]): null => {
    refuseFamily(plan, family, [...plan.problems.splice(problemsBefore), ...problems]);
    return null;
  };
  const surplus = family.variants[MAX_VARIANTS];
  if (surplus)
    return refuse([
      {
        row: surplus.line.row,
        column: "options",
        message: t("admin:variantRules.tooMany", { max: MAX_VARIANTS }),
      },
    ]);

  const stored = match.existing?.variants ?? [];
  let rows = resolveVariantRows(planning, family.variants, match, own.product, stored);
  if (plan.newCodes.slice(questionsBefore).some(({ answer }) => !answer)) return null;
  let combined = combine(own.product, row, stored, rows, rates);
  if (combined.ofRows.length > 0) {
    const invalid = new Set(combined.ofRows.map((problem) => problem.row));
    plan.problems.push(...combined.ofRows);
    rows = rows.filter((each) => !invalid.has(each.row));
    combined = combine(own.product, row, stored, rows, rates);
  }
  const { variants, ofRows, ofProduct } = combined;
  if (ofRows.length + ofProduct.length > 0) return refuse([...ofRows, ...ofProduct]);
  const hasProblems = plan.problems.length > problemsBefore;
  if (hasProblems && rows.length === 0 && (family.isImplied || stored.length === 0)) return refuse([]);
  if (variants.length === 0) {
    // The panel has made it a plain product since the export.
    const problems = planning.checker.ofProduct(own.product, own.values, false);
    return problems.length > 0 ? refuse(problemsAt(row, problems)) : { ...own, variants };
  }

  const product = withSummary(own.product, variants);
  const before = match.existing && inCurrency(match.existing.sheet, product.currency, rates);
  const overruled = PLAIN_FIELDS.filter((column) => {
    if (own.values[column] === undefined) return false;
    const value = own.product[column];
    if (value === null)
      return stored.some(({ sheet }) => sheet[column] !== null) && family.line.cleared?.includes(column);
    return value !== before?.[column] && (column === "costKurus" || value !== product[column]);
  });
  if (overruled.length > 0)
    return refuse(overruled.map((column) => ({ row, column, message: t("sheet:variants.variantsOwn") })));

  const underpriced = underpricedProblems(planning, own.product, variants, row);
  if (underpriced.length > 0) return refuse(underpriced);

  if (before && stored.length === 0) plan.notes.add("firstVariants", row);
  if (own.values.finishes && product.finishes.length > own.product.finishes.length)
    plan.notes.add("variantFinishes", row);
  // A card shows the product's own photo.
  if (!before && product.images.length === 0)
    product.images = variants.flatMap(({ sheet }) => sheet.images).slice(0, 1);
  return { product, variants, grossPrices: [own, ...rows].flatMap(({ grossPrices }) => grossPrices) };
}

/** A finish that a dear variant brings to the product would also be sold with a cheap one whose cell is blank. */
function underpricedProblems(
  { catalogue }: Planning,
  product: SheetProduct,
  variants: PlannedVariant[],
  productRow: number,
): RowProblem[] {
  const keyOf = ({ name }: SheetFinish): string => foldText(name);
  const groupOf = (finish: SheetFinish): string =>
    foldText((catalogue.finishes.get(keyOf(finish)) ?? splitFinish(finish.name)).group);
  const shared = new Set(product.finishes.map(keyOf));
  const sold = variants
    .filter(({ draft }) => draft.active)
    .map(({ draft, sheet, row }) => ({ ...draft, finishes: sheet.finishes, row }));
  return underpricedVariants(sold, keyOf, groupOf).flatMap(({ variant, finishes }): RowProblem[] => {
    const brought = finishes.find((finish) => !shared.has(keyOf(finish)));
    if (!brought) return [];
    const message = t("sheet:variants.underpriced", {
      finish: brought.name,
      variant: variant.options.join(" · "),
    });
    return [{ row: variant.row ?? productRow, column: "finishes", message }];
  });
}

/** Each of the family's rows gets a problem, so that none is left out in silence. */
export function refuseFamily(plan: Plan, { line, variants }: Family, problems: RowProblem[]): void {
  const lines = [line, ...variants.map((variant) => variant.line)];
  const all = [...new Set([...problems, ...lines.flatMap((each) => each.problems)])];
  const refused = new Set(all.map(({ row }) => row));
  const message = t("sheet:variants.withOthers", { row: all[0]?.row ?? line.row });
  for (const { row } of lines) {
    if (!refused.has(row)) all.push({ row, column: null, message });
    refused.add(row);
  }
  for (const problem of all) plan.problems.push(problem);
}

export function largeVariantChanges(
  { product, existing, variants }: PlannedWrite,
  productRow: number,
  rates: Rates,
): Plan["largeChanges"] {
  const before = existing ? inCurrency(existing.draft, product.currency, rates) : undefined;
  const changes = findLargeChanges(before, { ...product, variants: variants.map(({ draft }) => draft) });
  // A new variant has no price of its own to compare with, but may replace the product's or undercut it.
  const index = variants.findIndex(({ draft }) => draft.active && draft.priceKurus === product.priceKurus);
  const isCompared = before && (before.variants.length === 0 || product.priceKurus < before.priceKurus);
  if (
    isCompared &&
    index >= 0 &&
    !variants[index]?.stored &&
    !changes.some((change) => change.index === index)
  ) {
    const change = findLargeChange(before, product);
    if (change) changes.push({ ...change, index });
  }
  return changes.map(({ index: at, ...change }) => {
    const { row = productRow, sheet = product } = variants[at ?? -1] ?? {};
    return {
      ...change,
      row,
      code: sheet.code,
      currency: product.currency,
      name: at === null ? product.name : variantName(product, sheet),
    };
  });
}

/** Stored variants keep their places, and new ones follow. */
function combine(
  product: SheetProduct,
  productRow: number,
  stored: VariantEntry[],
  rows: ResolvedVariant[],
  rates: Rates,
): Combined {
  const rowOf = new Map(rows.map((each) => [each.existing, each]));
  const storedAxes = stored[0]?.sheet.options.map(({ axis }) => axis) ?? [];
  const unstated = stored.filter((entry) => !rowOf.get(entry)?.values.options);
  // The axes change only where the sheet gives every variant its values.
  const first = unstated.length === 0 ? rows[0]?.product.options.map(({ axis }) => axis) : undefined;
  const axes = first && axesKey(first) !== axesKey(storedAxes) ? first : storedAxes;
  const ofRows: RowProblem[] = [];
  const spellings = axes.map(() => new Map<string, string>());
  const spell = (value: string, at: number): string => {
    const known = spellings[at];
    const spelling = known?.get(value) ?? known?.get(optionKey(value));
    if (spelling === undefined) known?.set(optionKey(value), value).set(value, value);
    return spelling ?? value;
  };
  const placeOf = (axis: string): number =>
    axes.includes(axis) ? axes.indexOf(axis) : axes.findIndex((each) => foldText(each) === foldText(axis));
  for (const { sheet } of stored) for (const { axis, value } of sheet.options) spell(value, placeOf(axis));

  const planned = (
    sheet: SheetProduct,
    entry: VariantEntry | undefined,
    row: number | undefined,
  ): PlannedVariant => {
    const options = axes.map(() => "");
    for (const { axis, value } of sheet.options) {
      const at = placeOf(axis);
      if (at >= 0) options[at] = spell(value, at);
      else
        ofRows.push({
          row: row ?? productRow,
          column: "options",
          message: extraAxisProblem(axis, axes, sheet.options.length, unstated),
        });
    }
    const facts: Omit<SheetProduct, "options"> = sheet;
    return {
      draft: Object.assign(filled(BLANK_VARIANT, facts), { options, id: entry?.id ?? null }),
      sheet: { ...sheet, options: axes.map((axis, at) => ({ axis, value: options[at] ?? "" })) },
      stored: entry?.sheet,
      row,
    };
  };
  const variants = [
    ...stored.map((entry) =>
      planned(
        rowOf.get(entry)?.product ?? inCurrency(entry.sheet, product.currency, rates),
        entry,
        rowOf.get(entry)?.row,
      ),
    ),
    ...rows.flatMap((each) => (each.existing ? [] : planned(each.product, undefined, each.row))),
  ];

  // Of two with one combination the later is blamed, which must be one whose values the sheet sets.
  const isMoved = ({ stored: was, draft }: PlannedVariant): number =>
    Number(!was || was.options.some(({ value }, at) => value !== draft.options[at]));
  const checked = variants.toSorted((a, b) => isMoved(a) - isMoved(b));
  const misfits = new Set(ofRows.map(({ row }) => row));
  const ofProduct: RowProblem[] = [];
  for (const { index, field, message } of variantProblems({
    ...product,
    axes,
    variants: checked.map(({ draft }) => draft),
  })) {
    const row = checked[index ?? -1]?.row;
    const column = field === "axes" ? "options" : field;
    if (row === undefined || field === "active" || index === MAX_VARIANTS)
      ofProduct.push({
        row: (field === "quantityBreaks" ? undefined : rows.at(-1)?.row) ?? productRow,
        column,
        message,
      });
    else if (!misfits.has(row)) ofRows.push({ row, column, message });
  }
  return { variants, ofRows, ofProduct };
}

function axesKey(axes: string[]): string {
  return axes.map(foldText).sort().join("\n");
}

function extraAxisProblem(axis: string, axes: string[], given: number, unstated: VariantEntry[]): string {
  if (axes.length === MAX_AXES && given < MAX_AXES)
    return t("admin:variantRules.tooManyAxes", { max: MAX_AXES });
  const codes = excerpt(unstated.map(({ sheet }) => sheet.code).join(", "), CODES_LENGTH);
  return t(codes ? "sheet:variants.newAxis" : "sheet:variants.otherAxis", {
    axis,
    axes: axes.join(", "),
    codes,
  });
}

/** With the price and stock that its variants give it, and every finish that they name. */
function withSummary(product: SheetProduct, variants: PlannedVariant[]): SheetProduct {
  const { priceKurus, discountPriceKurus, stock } = settledDraft({
    ...BLANK_DRAFT,
    variants: variants.map(({ draft }) => draft),
  });
  const finishes = new Map(product.finishes.map((finish) => [foldText(finish.name), finish]));
  for (const finish of variants.flatMap(({ sheet }) => sheet.finishes))
    if (!finishes.has(foldText(finish.name))) finishes.set(foldText(finish.name), finish);
  return filled(BLANK_PRODUCT, product, {
    priceKurus,
    discountPriceKurus,
    stock,
    finishes: [...finishes.values()],
  });
}
