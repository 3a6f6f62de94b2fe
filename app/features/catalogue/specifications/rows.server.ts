import type { Field } from "~/features/catalogue/products/field";
import { keysWith, PRODUCT_FIELDS } from "~/features/catalogue/products/fields";
import type { ProductFacts } from "~/features/catalogue/products/product";
import { groupBy } from "~/lib/collections";
import { formatNumber } from "~/lib/numbers";
import { foldText } from "~/lib/turkish-text";
import { t } from "~/locales/translate";
import { sortedChoices, valueText, type Specification } from "./specification";

export type SpecificationRow = [label: string, value: string];

export const BUILT_IN_ROWS = keysWith("specRow").sort(
  (a, b) => PRODUCT_FIELDS[a].specRow - PRODUCT_FIELDS[b].specRow,
);

/** Why a specification cannot have this name: a product's page would show two rows of it. Null if it can. */
export function builtInNameProblem(name: string): string | null {
  const key = foldText(name);
  const taken = BUILT_IN_ROWS.find((row) => {
    const { unit }: Field = PRODUCT_FIELDS[row];
    const label = t(`specs.${row}`);
    return key === foldText(label) || (unit && key === foldText(`${label} (${t(`units.${unit}`)})`));
  });
  return taken ? t("admin:specificationRules.builtIn", { name: t(`specs.${taken}`) }) : null;
}

/** The built-in fields, but for those that are blank, zero or "no", and then the owner's. */
export function specificationRows(
  product: Partial<ProductFacts>,
  defined: Specification[],
): SpecificationRow[] {
  const builtIn = BUILT_IN_ROWS.flatMap((key): SpecificationRow[] => {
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
