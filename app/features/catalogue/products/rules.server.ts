import { z } from "zod";
import { formatAmount } from "~/lib/money";
import { t } from "~/locales/translate";
import { numberRule, requiredTextRule, textRule } from "~/platform/forms/fields.server";
import { isNumber, type Field } from "./field";

/** The limits on a field's value, shared by the form and the import. Each of them checks references in its own way. */
export function ruleOf(field: Field): z.ZodType {
  if (isNumber(field)) {
    const rule = numberRule(field.min ?? 0, field.max, field.type === "money" ? formatAmount : undefined);
    return field.blank === undefined ? rule.nullable() : rule;
  }
  if ("maxItems" in field) {
    const { type, max, maxItems } = field;
    const tooMany =
      type === "lines"
        ? "admin:products.tooManyFeatures"
        : field.input === "old_addresses"
          ? "admin:redirects.tooManyOwn"
          : "admin:tags.limit";
    // Reports on the list as a whole, because one input holds all of it.
    return z
      .array(z.string())
      .max(maxItems, t(tooMany, { max: maxItems }))
      .refine((items) => items.every((item) => item.length <= max), t("admin:rules.itemTooLong", { max }));
  }
  if ("max" in field) return field.required ? requiredTextRule(field.max) : textRule(field.max);
  return z.unknown();
}

export function discountProblem(priceKurus: number, discountPriceKurus: number | null): string | null {
  return discountPriceKurus !== null && discountPriceKurus >= priceKurus
    ? t("admin:products.discountTooHigh")
    : null;
}
