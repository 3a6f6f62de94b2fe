import type { ProductFieldName } from "~/features/catalogue/products/field";
import { PRODUCT_FIELDS } from "~/features/catalogue/products/fields";
import type { VariantField } from "~/features/catalogue/products/product";
import { VARIANT_FIELDS } from "~/features/catalogue/products/variant";
import type { Currency } from "~/lib/currency";
import { withSign } from "~/lib/money";
import { t } from "~/locales/translate";

/** A field that is typed into a cell. */
export type Column = Exclude<VariantField, "active">;

const ALWAYS: Column[] = ["priceKurus", "code"];
const FIRST: Column[] = ["priceKurus", "discountPriceKurus", "stock", "costKurus", "code", "quantityBreaks"];

export const COLUMNS = [...new Set([...FIRST, ...VARIANT_FIELDS.filter((key) => key !== "active")])];
export const OPTIONAL_COLUMNS = COLUMNS.filter((column) => !ALWAYS.includes(column));

export function inputName(column: Column): ProductFieldName {
  return PRODUCT_FIELDS[column].input;
}

export function columnLabel(column: Column, currency?: Currency): string {
  if (column === "code") return t("admin:variants.code");
  if (column === "leadTimeDays") return t("admin:variants.leadTime");
  const label = t(`admin:products.fields.${inputName(column)}`);
  return currency && PRODUCT_FIELDS[column].type === "money" ? withSign(label, currency) : label;
}
