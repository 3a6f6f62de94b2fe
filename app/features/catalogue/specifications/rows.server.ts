import type { Field } from "~/features/catalogue/products/field";
import { keysWith, PRODUCT_FIELDS } from "~/features/catalogue/products/fields";
import type { ProductFacts } from "~/features/catalogue/products/product";
import { groupBy } from "~/lib/collections";
import { formatNumber } from "~/lib/numbers";
import { t } from "~/locales/translate";
import { sortedChoices, valueText, type Specification } from "./specification";

export type SpecificationRow = [label: string, value: string];

const BUILT_IN = keysWith("specRow").sort((a, b) => PRODUCT_FIELDS[a].specRow - PRODUCT_FIELDS[b].specRow);

/** The built-in fields, but for those that are blank, zero or "no", and then the owner's. */
export function specificationRows(
  product: Partial<ProductFacts>,
  defined: Specification[],
): SpecificationRow[] {
  const builtIn = BUILT_IN.flatMap((key): SpecificationRow[] => {
    const value = product[key];
    if (!value) return [];
    const { unit }: Field = PRODUCT_FIELDS[key];
    const text = value === true ? t("yes") : typeof value === "number" ? formatNumber(value) : value;
    return [[t(`specs.${key}`), unit ? `${text} ${t(`units.${unit}`)}` : text]];
  });
  const valuesOf = groupBy(product.specifications ?? [], (each) => each.specificationId);
  const own = defined.flatMap((specification): SpecificationRow[] => {
    const texts = valuesOf(specification.id).map(({ value }) => valueText(specification, value));
    return texts.length > 0 ? [[specification.name, sortedChoices(texts).join(", ")]] : [];
  });
  return [...builtIn, ...own];
}
