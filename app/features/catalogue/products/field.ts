import type { admin } from "~/locales/tr/admin";
import type { common } from "~/locales/tr/common";

export const MAX_PRICE_KURUS = 100_000_000_00;

export const NUMBER_TYPES = ["money", "percent", "whole", "days", "centimetres", "kilograms"] as const;
export type NumberType = (typeof NUMBER_TYPES)[number];

/** A name in the product form, which is also the key of its label. */
export type ProductFieldName = keyof typeof admin.products.fields;

/** The descriptor of a product field. Its type decides how it is stored, and read from a form or a cell. */
export type Field = {
  input: ProductFieldName;
  /** The form's section that lays it out. Without one, its input is placed by hand. */
  section?: "build";
  /** Its column in the sheet, where that is not named after its key. */
  sheet?: string | false;
  /** The product page gets it. Prices never are: visitors see what `publicPrice` makes of them. */
  public?: true;
  /** Its place in the table of specifications. */
  specRow?: number;
  /** A variant has one too: its own, or one that falls back on the product's while it is null. */
  variant?: "own" | "fallback";
  unit?: keyof typeof common.units;
  /** It is the English of that field. */
  translates?: string;
  /** Lists can be filtered by it, and search finds its label. */
  filter?: true;
} & (
  | { type: "yesNo"; public: true }
  | ({ filter?: never } & (
      | { type: "code" | "line" | "text"; max: number; required?: true }
      // Without `blank` a number may be null.
      | { type: NumberType; min?: number; max: number; blank?: number; required?: true }
      | { type: "commaList" | "lines"; max: number; maxItems: number }
      | { type: "yesNo" | "status" | "category" | "finishes" | "images" | "breaks" | "axes" | "variants" }
      | { type: "categories" | "collection" | "specifications" | "documents" | "currency" }
    ))
);

export function isNumber(field: Field): field is Field & { type: NumberType } {
  return NUMBER_TYPES.some((type) => type === field.type);
}

export function decimalsOf({ type }: Field): number {
  return type === "centimetres" || type === "kilograms" ? 2 : 0;
}
