import { formatNumber } from "~/lib/numbers";
import { t } from "~/locales/translate";
import type { Field } from "./field";
import { keysWith, PRODUCT_FIELDS } from "./fields";
import type { ProductFacts } from "./product";

export type Specification = [label: string, value: string];

const ROWS = keysWith("specRow").sort((a, b) => PRODUCT_FIELDS[a].specRow - PRODUCT_FIELDS[b].specRow);

/** A field that is missing, blank, zero or "no" has no row. */
export function specificationsOf(product: Partial<ProductFacts>): Specification[] {
  return ROWS.flatMap((key): Specification[] => {
    const value = product[key];
    if (!value) return [];
    const { unit }: Field = PRODUCT_FIELDS[key];
    const text = value === true ? t("yes") : typeof value === "number" ? formatNumber(value) : value;
    return [[t(`specs.${key}`), unit ? `${text} ${t(`units.${unit}`)}` : text]];
  });
}
