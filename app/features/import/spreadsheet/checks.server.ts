import { z } from "zod";
import { finishRules } from "~/features/catalogue/finishes/schema.server";
import { FIELD_LIST } from "~/features/catalogue/products/fields";
import { PRODUCT_PHOTOS } from "~/features/catalogue/products/product";
import { discountProblem, ruleOf } from "~/features/catalogue/products/rules.server";
import { variantProblems } from "~/features/catalogue/products/variant-rules.server";
import { foldText } from "~/lib/turkish-text";
import { t } from "~/locales/translate";
import type { Column, RowProblem, SheetFinish, SheetProduct } from "./columns";
import type { Family } from "./families.server";
import { splitFinish, type FinishLibrary } from "./finish-names";
import type { SheetImages } from "./images.server";

export type Problem = [column: Column, message: string, title?: string];

type Values = Partial<SheetProduct>;

export function problemsAt(row: number, problems: Problem[]): RowProblem[] {
  return problems.map(([column, message, title]) => ({ row, column, message, ...(title && { title }) }));
}

export function missingWhenNew(values: Values, { line, isImplied, variants }: Family): Problem[] {
  if (isImplied && !values.name)
    return [["parentCode", t("sheet:variants.unknownParent", { code: values.code ?? "" })]];
  if (variants.length > 0) return missing(values, ["name", "category"], "sheet:row.requiredWhenNew");
  if (line.isLone) return [["priceKurus", t("sheet:row.loneProduct")]];
  return missing(values, ["name", "category", "priceKurus"], "sheet:row.requiredWhenNew");
}

function missing(
  values: Values,
  columns: Column[],
  text: `sheet:${"row" | "variants"}.requiredWhenNew`,
): Problem[] {
  return columns.filter((column) => (values[column] ?? null) === null).map((column) => [column, t(text)]);
}

/** Checks the rows of one sheet. It remembers the colours that valid rows gave to finishes. */
export class RowChecker {
  private readonly newSwatches = new Map<string, string | null>();
  private readonly finishRules = finishRules();
  private readonly variantRules = Object.entries(
    rulesOf(FIELD_LIST.filter(([, field]) => field.variant)),
  ) as [Column, z.ZodType][];
  private readonly productSchema = z.object({
    ...rulesOf(FIELD_LIST),
    images: z
      .array(z.unknown())
      .max(PRODUCT_PHOTOS.max, t("admin:images.tooMany", { max: PRODUCT_PHOTOS.max })),
  });

  constructor(
    private readonly library: FinishLibrary,
    private readonly images: SheetImages,
  ) {}

  /** The prices of one that has variants are checked together with theirs. */
  ofProduct(product: SheetProduct, values: Values, hasVariants: boolean): Problem[] {
    const problems = issuesOf(this.productSchema, product);
    if (!hasVariants) {
      const { priceKurus, discountPriceKurus, quantityBreaks, currency } = product;
      const discount = discountProblem(priceKurus, discountPriceKurus);
      if (discount) problems.push(["discountPriceKurus", discount]);
      for (const { message } of variantProblems({
        priceKurus,
        quantityBreaks,
        currency,
        axes: [],
        variants: [],
      }))
        problems.push(["quantityBreaks", message]);
    }
    return this.withLists(problems, product, values);
  }

  ofVariant(variant: SheetProduct, values: Values, isNew: boolean): Problem[] {
    const problems = this.variantRules.flatMap(([column, rule]) =>
      values[column] === undefined ? [] : issuesOf(rule, variant[column], column),
    );
    if (isNew) problems.push(...missing(values, ["options", "priceKurus"], "sheet:variants.requiredWhenNew"));
    if ((values.images?.length ?? 0) > 1) problems.push(["images", t("sheet:variants.onePhoto")]);
    return this.withLists(problems, variant, values);
  }

  recoloured({ finishes }: SheetProduct): SheetFinish[] {
    return finishes.filter(
      ({ name, swatch }) => swatch !== null && swatch !== this.library.get(foldText(name))?.swatch,
    );
  }

  private withLists(problems: Problem[], holder: SheetProduct, values: Values): Problem[] {
    for (const { name: label } of holder.finishes) {
      if (this.library.has(foldText(label))) continue;
      const { group, name } = splitFinish(label);
      if (/;.*:/.test(name)) problems.push(["finishes", t("sheet:row.finishSeparator", { text: label })]);
      for (const part of group ? [group, name] : [name])
        problems.push(...issuesOf(this.finishRules.name, part, "finishes"));
    }
    for (const { file } of values.images ?? []) {
      const image = this.images.get(file);
      if (image && "problem" in image) problems.push(["images", image.problem]);
    }
    const recoloured = this.recoloured(holder);
    for (const { name, swatch } of recoloured) {
      problems.push(...issuesOf(this.finishRules.swatch, swatch, "finishes"));
      // Finishes are shared, so two rows cannot give one of them two new colours.
      if ((this.newSwatches.get(foldText(name)) ?? swatch) !== swatch)
        problems.push(["finishes", t("sheet:row.twoSwatches", { name })]);
    }
    if (problems.length === 0)
      for (const { name, swatch } of recoloured) this.newSwatches.set(foldText(name), swatch);
    return problems;
  }
}

function rulesOf(fields: typeof FIELD_LIST): Record<string, z.ZodType> {
  return Object.fromEntries(
    fields.filter(([, { sheet }]) => sheet === undefined).map(([key, field]) => [key, ruleOf(field)]),
  );
}

function issuesOf(schema: z.ZodType, value: unknown, column?: Column): Problem[] {
  const issues = schema.safeParse(value).error?.issues ?? [];
  return issues.map(({ path, message }) => [column ?? (path[0] as Column), message]);
}
