import { isDeepStrictEqual } from "node:util";
import { z } from "zod";
import { categoryNameRule } from "~/features/categories/schema.server";
import { finishRules } from "~/features/finishes/schema.server";
import { PRODUCT_PHOTOS, type StoredProduct } from "~/features/products/product";
import { discountProblem, productRules } from "~/features/products/rules.server";
import { removeVat } from "~/lib/money";
import { filled } from "~/lib/records";
import { foldText } from "~/lib/turkish-text";
import { t } from "~/locales/translate";
import type { Catalogue } from "./catalogue.server";
import {
  BLANK_PRODUCT,
  COLUMNS,
  type Column,
  type RowProblem,
  type SheetFinish,
  type SheetProduct,
} from "./columns";
import { exportedImageName, type SheetImages } from "./images.server";
import { matchRows } from "./matching.server";
import type { SheetRow } from "./rows.server";

interface PlannedWrite {
  /** Its images are all named as export names them. */
  product: SheetProduct;
  existing: StoredProduct | null;
}

export interface Plan {
  writes: PlannedWrite[];
  unchanged: number;
  problems: RowProblem[];
}

export interface PlanInput {
  rows: SheetRow[];
  images: SheetImages;
  pricesIncludeVat: boolean;
  siteVatPercent: number;
}

type Problem = [Column, string];

const REQUIRED_WHEN_NEW = ["name", "category", "priceKurus"] as const;

/** Decides what each row would do to the catalogue. Writes nothing. */
export function planImport(catalogue: Catalogue, input: PlanInput): Plan {
  const plan: Plan = { writes: [], unchanged: 0, problems: [] };
  const matches = matchRows(catalogue, input.rows);
  const findProblems = productChecker();
  const newSwatches = new Map<string, string>();

  input.rows.forEach(({ row, values, problems: cellProblems }, index) => {
    const { existing = null, problem } = matches[index] ?? {};
    const earlyProblems = problem ? [problem, ...cellProblems] : cellProblems;
    if (earlyProblems.length > 0) return void plan.problems.push(...earlyProblems);

    const missing = existing ? [] : REQUIRED_WHEN_NEW.filter((column) => (values[column] ?? null) === null);
    const stored = existing?.sheet;
    const product = merge(stored, values, input);
    const recoloured = product.finishes.filter((finish) => isNewSwatch(catalogue, finish));
    const problems: Problem[] =
      missing.length > 0
        ? missing.map((column) => [column, t("sheet:row.requiredWhenNew")])
        : [
            ...findProblems(product),
            ...imageProblems(values, input.images),
            ...swatchClashes(recoloured, newSwatches),
          ];
    if (problems.length > 0)
      return void plan.problems.push(...problems.map(([column, message]) => ({ row, column, message })));

    for (const { name, swatch } of recoloured) newSwatches.set(foldText(name), swatch ?? "");
    const isSame = stored && recoloured.length === 0 && isSameProduct(stored, product);
    if (isSame) plan.unchanged++;
    else plan.writes.push({ product, existing: existing?.stored ?? null });
  });
  return plan;
}

function merge(
  existing: SheetProduct | undefined,
  values: Partial<SheetProduct>,
  input: PlanInput,
): SheetProduct {
  const product = filled(BLANK_PRODUCT, existing ?? {}, values);
  // The code only finds the product, in any letter case; its stored spelling stays.
  if (existing) product.code = existing.code;

  if (input.pricesIncludeVat) {
    const vatPercent = product.vatPercent ?? input.siteVatPercent;
    if (values.priceKurus) product.priceKurus = removeVat(values.priceKurus, vatPercent);
    if (values.discountPriceKurus)
      product.discountPriceKurus = removeVat(values.discountPriceKurus, vatPercent);
  }

  if (values.images) {
    product.images = values.images
      .map(({ file, finish }) => {
        const image = input.images.get(file);
        return { file: image && "id" in image ? exportedImageName(image.id) : file, finish };
      })
      .filter((image, index, all) => all.findIndex(({ file }) => file === image.file) === index);
  }

  // A photo named in this row brings its finish along; a stored photo loses a finish that the row drops.
  const isOffered = (name: string): boolean =>
    product.finishes.some((finish) => foldText(finish.name) === foldText(name));
  product.images = product.images.map((image) => {
    if (image.finish === null || isOffered(image.finish)) return image;
    if (!values.images) return { ...image, finish: null };
    product.finishes = [...product.finishes, { name: image.finish, swatch: null }];
    return image;
  });
  return product;
}

function productChecker(): (product: SheetProduct) => Problem[] {
  const { metaTitle: _title, metaDescription: _description, ...rules } = productRules();
  const { name, swatch } = finishRules();
  const schema = z.object({
    ...rules,
    category: categoryNameRule().nullable(),
    finishes: z.array(z.object({ name, swatch: swatch.nullable() })),
    images: z
      .array(z.unknown())
      .max(PRODUCT_PHOTOS.max, t("admin:images.tooMany", { max: PRODUCT_PHOTOS.max })),
  });
  return (product) => {
    const issues = schema.safeParse(product).error?.issues ?? [];
    const problems = issues.map(({ path, message }): Problem => [path[0] as Column, message]);
    const discount = discountProblem(product.priceKurus, product.discountPriceKurus);
    return discount ? [...problems, ["discountPriceKurus", discount]] : problems;
  };
}

function imageProblems(values: Partial<SheetProduct>, images: SheetImages): Problem[] {
  return (values.images ?? []).flatMap(({ file }): Problem[] => {
    const image = images.get(file);
    return image && "problem" in image ? [["images", image.problem]] : [];
  });
}

function isNewSwatch(catalogue: Catalogue, { name, swatch }: SheetFinish): boolean {
  return swatch !== null && swatch !== catalogue.finishes.get(foldText(name))?.swatch;
}

/** Finishes are shared, so two rows cannot give one of them two new colours. */
function swatchClashes(recoloured: SheetFinish[], newSwatches: Map<string, string>): Problem[] {
  return recoloured
    .filter(({ name, swatch }) => (newSwatches.get(foldText(name)) ?? swatch) !== swatch)
    .map(({ name }) => ["finishes", t("sheet:row.twoSwatches", { name })]);
}

function isSameProduct(a: SheetProduct, b: SheetProduct): boolean {
  return COLUMNS.every(
    (column) => a[column] === b[column] || isDeepStrictEqual(comparable(a, column), comparable(b, column)),
  );
}

/** Categories and finishes are the same under any spelling, and finishes in any order. */
function comparable(product: SheetProduct, column: Column): unknown {
  if (column === "category") return product.category && foldText(product.category);
  if (column === "finishes") return new Set(product.finishes.map(({ name }) => foldText(name)));
  if (column === "images")
    return product.images.map(({ file, finish }) => [file, finish && foldText(finish)]);
  return product[column];
}
