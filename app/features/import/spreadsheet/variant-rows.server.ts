import { filled } from "~/lib/records";
import { foldText } from "~/lib/turkish-text";
import { t } from "~/locales/translate";
import type { VariantEntry } from "./catalogue.server";
import { problemsAt, type Problem } from "./checks.server";
import { PRODUCT_COLUMNS, type Column, type SheetProduct, type SheetRow } from "./columns";
import type { VariantRow } from "./families.server";
import { withOnly } from "./later-edits.server";
import type { Match } from "./matching.server";
import { isSameIn } from "./merge.server";
import { optionsKey, shortOptions } from "./options.server";
import type { Planning } from "./plan";
import { resolveRow, type Resolved } from "./resolve.server";
import { mergeStructure, STRUCTURE_COLUMNS } from "./structure/merge.server";

/** These change what a buyer pays, so a row that disagrees with its product cannot be passed over. */
const BINDING: Column[] = ["priceHidden", "vatPercent", "minQuantity"];
const UNREAD: Column[] = [...PRODUCT_COLUMNS, "parentCode"];
const UNREAD_WITH_CODE: Column[] = [...UNREAD, "code"];

export interface ResolvedVariant extends Resolved {
  row: number;
  existing: VariantEntry | undefined;
}

export function variantName(product: SheetProduct, variant: SheetProduct): string {
  return `${product.name} (${shortOptions(variant.options)})`;
}

/** What each valid row makes of its variant. The others are added to the plan's problems and questions. */
export function resolveVariantRows(
  planning: Planning,
  rows: VariantRow[],
  { existing: parent, namesake }: Match,
  product: SheetProduct,
  stored: VariantEntry[],
): ResolvedVariant[] {
  const { catalogue, input, plan, checker } = planning;
  const named = new Set(rows.map(({ coded }) => coded));
  const unnamed = new Map(
    stored.filter((entry) => !named.has(entry)).map((entry) => [optionsKey(entry.sheet.options), entry]),
  );
  const firstRowOf = new Map<VariantEntry, number>();

  return rows.flatMap(({ line, coded }): ResolvedVariant | [] => {
    const { row } = line;
    const { code, options } = line.values;
    const refuse = (problems: Problem[]): [] => {
      plan.problems.push(...problemsAt(row, problems));
      return [];
    };
    if (line.problems.length > 0) {
      plan.problems.push(...line.problems);
      return [];
    }
    if (coded && coded.product !== parent)
      return refuse([
        [
          "parentCode",
          t("sheet:variants.otherParent", { code: coded.code, parent: coded.product.stored.draft.code }),
        ],
      ]);

    let existing = coded ?? (options && unnamed.size > 0 ? unnamed.get(optionsKey(options)) : undefined);
    const firstRow = existing && firstRowOf.get(existing);
    if (firstRow)
      return refuse([[coded ? "code" : "options", t("sheet:variants.repeated", { row: firstRow })]]);
    if (existing) firstRowOf.set(existing, row);
    // The variants of a product that takes a new code take theirs with it.
    if (existing && code && !coded && !namesake) {
      const answer = input.newCodes.rows?.[row] ?? input.newCodes.all;
      const name = variantName(product, existing.sheet);
      plan.newCodes.push({
        row,
        name,
        kind: "variantCode",
        stored: existing.sheet.code,
        inSheet: code,
        answer,
      });
      if (!answer) return [];
      if (answer === "add") existing = undefined;
    }

    const resolved = resolveRow(
      withPlainPhoto(line),
      {
        existing: existing ?? null,
        stored: existing?.sheet,
        stamp: existing && input.stamps.of(existing.product.stored, existing.id),
        unread: coded ? UNREAD_WITH_CODE : UNREAD,
        pictures: ownPictures(input, line),
        vatPercent: product.vatPercent ?? input.siteVatPercent,
        offered: product.finishes,
        library: catalogue.finishes,
        rates: catalogue.rates,
        currency: product.currency,
        structure: planning.structure,
      },
      input,
    );
    const { values, product: variant, laterEdit } = resolved;
    if (laterEdit && parent) {
      plan.laterEdits.push({ ...laterEdit, name: variantName(product, existing?.sheet ?? variant) });
      if (!existing && input.laterEdits === "keep") return [];
    }
    const problems = [
      ...resolved.problems,
      ...disagreements(planning, line, product),
      ...checker.ofVariant(variant, values, !existing),
    ];
    if (problems.length > 0) return refuse(problems);
    if (ownPictures(input, line).length > 1) plan.notes.add("variantPictures", row);
    variant.images = variant.images.slice(0, 1);
    return { ...resolved, row, existing };
  });
}

/** A picture beside all of a product's rows is the product's. */
function ownPictures({ pictures }: Planning["input"], { row, parent }: SheetRow): string[] {
  const products = (parent && pictures.get(parent.row)) ?? [];
  return (pictures.get(row) ?? []).filter((name) => !products.includes(name));
}

/** A variant's photo shows the variant, not a finish. */
function withPlainPhoto(line: SheetRow): SheetRow {
  const images = line.values.images?.map(({ file }) => ({ file, finish: null }));
  return images ? { ...line, values: { ...line.values, images } } : line;
}

/** A variant's row may repeat what its product has, but does not change it. */
function disagreements(
  { input, plan, structure }: Planning,
  { row, values }: SheetRow,
  product: SheetProduct,
): Problem[] {
  // A bare name or another spelling may mean what the product has.
  const isRestated = (column: Column): boolean => {
    const restated = filled(product, withOnly(values, [column]));
    return (
      mergeStructure(restated, product, withOnly(values, [column]), structure).length === 0 &&
      isSameIn(column, restated, product)
    );
  };
  const comparable = (column: Column, value: unknown): string =>
    column === "vatPercent" ? JSON.stringify(value ?? input.siteVatPercent) : foldText(JSON.stringify(value));
  const differing = PRODUCT_COLUMNS.filter(
    (column) =>
      column !== "currency" &&
      values[column] !== undefined &&
      values[column] !== product[column] &&
      comparable(column, values[column]) !== comparable(column, product[column]) &&
      !(STRUCTURE_COLUMNS.includes(column) && isRestated(column)),
  );
  if (differing.some((column) => !BINDING.includes(column))) plan.notes.add("productColumns", row);
  return differing
    .filter((column) => BINDING.includes(column))
    .map((column) => [column, t("sheet:variants.productsOwn")]);
}
