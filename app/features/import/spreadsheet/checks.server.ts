import { z } from "zod";
import { categoryNameRule } from "~/features/catalogue/categories/schema.server";
import { finishRules } from "~/features/catalogue/finishes/schema.server";
import { FIELD_LIST } from "~/features/catalogue/products/fields";
import { PRODUCT_PHOTOS } from "~/features/catalogue/products/product";
import { discountProblem, ruleOf } from "~/features/catalogue/products/rules.server";
import { foldText } from "~/lib/turkish-text";
import { t } from "~/locales/translate";
import type { Column, SheetFinish, SheetProduct } from "./columns";
import type { SheetImages } from "./images.server";

export type Problem = [Column, string];

const REQUIRED_WHEN_NEW = ["name", "category", "priceKurus"] as const;

export function missingWhenNew(values: Partial<SheetProduct>, isLone: boolean): Problem[] {
  if (isLone) return [["priceKurus", t("sheet:row.loneProduct")]];
  return REQUIRED_WHEN_NEW.filter((column) => (values[column] ?? null) === null).map((column) => [
    column,
    t("sheet:row.requiredWhenNew"),
  ]);
}

export function productChecker(): (product: SheetProduct) => Problem[] {
  const rules = FIELD_LIST.filter(([, field]) => field.sheet === undefined).map(
    ([key, field]) => [key, ruleOf(field)] as const,
  );
  const { name, swatch } = finishRules();
  const schema = z.object({
    ...Object.fromEntries(rules),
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

export function imageProblems(values: Partial<SheetProduct>, images: SheetImages): Problem[] {
  return (values.images ?? []).flatMap(({ file }): Problem[] => {
    const image = images.get(file);
    return image && "problem" in image ? [["images", image.problem]] : [];
  });
}

/** Finishes are shared, so two rows cannot give one of them two new colours. */
export function swatchClashes(recoloured: SheetFinish[], newSwatches: Map<string, string>): Problem[] {
  return recoloured
    .filter(({ name, swatch }) => (newSwatches.get(foldText(name)) ?? swatch) !== swatch)
    .map(({ name }) => ["finishes", t("sheet:row.twoSwatches", { name })]);
}
