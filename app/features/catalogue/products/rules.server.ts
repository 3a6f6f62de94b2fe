import { z } from "zod";
import { formatLira } from "~/lib/money";
import { t } from "~/locales/translate";
import { numberRule, requiredTextRule, textRule } from "~/platform/forms/fields.server";
import {
  MAX_DESCRIPTION_LENGTH,
  MAX_NAME_LENGTH,
  MAX_PRICE_KURUS,
  MAX_TAGS,
  type ProductFacts,
} from "./product";

const MAX_FEATURES = 30;

type ProductRules = { [Fact in keyof ProductFacts]: z.ZodType<ProductFacts[Fact], ProductFacts[Fact]> };

/** The limits on a product, shared by its form and the import. */
export function productRules(): ProductRules {
  const price = numberRule(0, MAX_PRICE_KURUS, formatLira);
  const measure = numberRule(0.01, 9999).nullable();
  return {
    code: textRule(64),
    name: requiredTextRule(MAX_NAME_LENGTH),
    priceKurus: price,
    discountPriceKurus: numberRule(1, MAX_PRICE_KURUS, formatLira).nullable(),
    priceHidden: z.boolean(),
    vatPercent: numberRule(0, 100).nullable(),
    stock: numberRule(0, 9_999_999).nullable(),
    minQuantity: numberRule(1, 99_999),
    leadTimeDays: numberRule(0, 999).nullable(),
    active: z.boolean(),
    description: textRule(MAX_DESCRIPTION_LENGTH),
    material: textRule(300),
    tags: listRule(MAX_TAGS, 50, t("admin:tags.limit", { max: MAX_TAGS })),
    features: listRule(MAX_FEATURES, 300, t("admin:products.tooManyFeatures", { max: MAX_FEATURES })),
    widthCm: measure,
    depthCm: measure,
    heightCm: measure,
    seatHeightCm: measure,
    weightKg: measure,
    stackable: z.boolean(),
    outdoor: z.boolean(),
    metaTitle: textRule(120),
    metaDescription: textRule(160),
  };
}

export function discountProblem(priceKurus: number, discountPriceKurus: number | null): string | null {
  return discountPriceKurus !== null && discountPriceKurus >= priceKurus
    ? t("admin:products.discountTooHigh")
    : null;
}

/** Reports on the list as a whole, because one field holds all of it. */
function listRule(maxItems: number, maxLength: number, tooMany: string): z.ZodType<string[], string[]> {
  return z
    .array(z.string())
    .max(maxItems, tooMany)
    .refine(
      (items) => items.every((item) => item.length <= maxLength),
      t("admin:rules.itemTooLong", { max: maxLength }),
    );
}
