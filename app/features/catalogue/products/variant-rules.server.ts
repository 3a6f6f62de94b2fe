import type { Currency } from "~/lib/currency";
import { formatMoney } from "~/lib/money";
import { foldText } from "~/lib/turkish-text";
import { t } from "~/locales/translate";
import type { ProductDraft, Variant } from "./product";
import { breakPrice, MAX_BREAKS, type QuantityBreak } from "./quantity-breaks";
import { discountProblem } from "./rules.server";
import {
  combinationKey,
  MAX_AXES,
  MAX_AXIS_LENGTH,
  MAX_OPTION_LENGTH,
  MAX_VARIANTS,
  variantLabel,
} from "./variant";

const MAX_BREAK_QUANTITY = 100_000;

export interface VariantProblem {
  /** The variant's place in the list, or null where the fault is the product's. */
  index: number | null;
  field: "axes" | "options" | "active" | "discountPriceKurus" | "quantityBreaks";
  message: string;
}

type Checked = Pick<ProductDraft, "priceKurus" | "quantityBreaks" | "axes" | "currency"> & {
  variants: Pick<Variant, "options" | "active" | "priceKurus" | "discountPriceKurus" | "quantityBreaks">[];
};

/** The rules between a product's variants, prices and breaks. `ruleOf` has those of each single value. */
export function variantProblems({
  priceKurus,
  quantityBreaks,
  axes,
  variants,
  currency,
}: Checked): VariantProblem[] {
  const problems: VariantProblem[] = [];
  const add = (index: number | null, field: VariantProblem["field"], message: string | null): void => {
    if (message) problems.push({ index, field, message });
  };
  if (variants.length === 0) {
    add(null, "quantityBreaks", breaksProblem(quantityBreaks, priceKurus, currency));
    return problems;
  }

  add(null, "axes", axesProblem(axes));
  add(null, "quantityBreaks", breaksProblem(quantityBreaks, null, currency));
  if (variants.length > MAX_VARIANTS)
    add(MAX_VARIANTS, "options", t("admin:variantRules.tooMany", { max: MAX_VARIANTS }));
  if (!variants.some(({ active }) => active)) add(0, "active", t("admin:variantRules.noneActive"));
  const seen = new Set<string>();
  variants.forEach((variant, index) => {
    const key = combinationKey(variant.options);
    const repeated =
      seen.has(key) && t("admin:variantRules.repeated", { label: variantLabel(axes, variant.options) });
    seen.add(key);
    add(index, "options", optionsProblem(axes, variant.options) ?? (repeated || null));
    add(index, "discountPriceKurus", discountProblem(variant.priceKurus, variant.discountPriceKurus));
    add(index, "quantityBreaks", breaksProblem(variant.quantityBreaks, variant.priceKurus, currency));
  });
  return problems;
}

export function axesProblem(axes: string[]): string | null {
  if (axes.length > MAX_AXES) return t("admin:variantRules.tooManyAxes", { max: MAX_AXES });
  if (axes.length === 0 || axes.includes("")) return t("admin:variantRules.unnamedAxis");
  if (new Set(axes.map(foldText)).size < axes.length) return t("admin:variantRules.repeatedAxis");
  // The sheet writes `Ölçü: 80x80; Tabla: Mermer`.
  const unfit = axes.find((axis) => axis.length > MAX_AXIS_LENGTH || /[:;\n]/.test(axis));
  return unfit ? t("admin:variantRules.badAxis", { text: unfit, max: MAX_AXIS_LENGTH }) : null;
}

function optionsProblem(axes: string[], options: string[]): string | null {
  const missing = axes.find((_, index) => !options[index]);
  if (missing || options.length !== axes.length)
    return t("admin:variantRules.missingValue", { axes: axes.join(", ") });
  return options.map(valueProblem).find(Boolean) ?? null;
}

export function valueProblem(text: string): string | null {
  const isUnfit = text.length > MAX_OPTION_LENGTH || /[;\n]/.test(text);
  return isUnfit ? t("admin:variantRules.badValue", { text, max: MAX_OPTION_LENGTH }) : null;
}

/** `listKurus` is null for breaks that all of a product's variants share. */
function breaksProblem(breaks: QuantityBreak[], listKurus: number | null, currency: Currency): string | null {
  if (breaks.length > MAX_BREAKS) return t("admin:variantRules.breaks.tooMany", { max: MAX_BREAKS });
  for (const [index, each] of breaks.entries()) {
    const { from } = each;
    const previous = breaks[index - 1];
    if (from < 2 || from > MAX_BREAK_QUANTITY) return t("admin:variantRules.breaks.badQuantity");
    if (previous && previous.from >= from) return t("admin:variantRules.breaks.repeated", { from });
    if ("percent" in each ? each.percent <= 0 || each.percent >= 100 : each.priceKurus <= 0)
      return t("admin:variantRules.breaks.badAmount", { from });
    if ("percent" in each && (!previous || "percent" in previous)) {
      if (each.percent <= (previous?.percent ?? 0)) return t("admin:variantRules.breaks.smaller", { from });
      continue;
    }
    if (listKurus === null) return t("admin:variantRules.breaks.sharedPrice");
    const limit = previous ? breakPrice(listKurus, previous) : listKurus;
    const kurus = breakPrice(listKurus, each);
    if (kurus >= limit)
      return t("admin:variantRules.breaks.rises", {
        from,
        price: formatMoney(kurus, currency),
        limit: formatMoney(limit, currency),
      });
  }
  return null;
}
