import type { Currency } from "~/lib/currency";
import type { ImageField } from "~/lib/picture";
import { blankFrom } from "~/lib/records";
import { isNumber, type Field, type NumberType } from "./field";
import { FIELD_LIST, type FieldKey, type Fields, type KeysWith } from "./fields";
import type { QuantityBreak } from "./quantity-breaks";

export const PRODUCT_PHOTOS: ImageField = { name: "images", kind: "photo", max: 5 };

export const MAX_OTHER_CATEGORIES = 20;

export interface ProductPhoto {
  fileId: string;
  finishId: number | null;
}

export interface ProductDocument {
  fileId: string;
  /** What it is downloaded as, and what a sheet calls it. */
  fileName: string;
  /** May be blank. */
  title: string;
}

/**
 * One for each choice where several may be chosen. A number is written as JavaScript writes it, and yes or no as
 * `YES` or `NO`.
 */
export interface SpecificationValue {
  specificationId: number;
  value: string;
}

export const YES = "1";
export const NO = "0";

interface Values extends Record<NumberType | "category" | "collection", number | null> {
  code: string;
  line: string;
  text: string;
  yesNo: boolean;
  status: boolean;
  commaList: string[];
  lines: string[];
  finishes: number[];
  images: ProductPhoto[];
  breaks: QuantityBreak[];
  axes: string[];
  variants: Variant[];
  categories: number[];
  specifications: SpecificationValue[];
  documents: ProductDocument[];
  currency: Currency;
}

type ValuesOf<Keys extends FieldKey> = {
  -readonly [Key in Keys]: Fields[Key] extends { blank: number } ? number : Values[Fields[Key]["type"]];
};

/** While it has variants, its price, discount price and stock are worked out from theirs. */
export type ProductDraft = ValuesOf<FieldKey>;

export type VariantField = KeysWith<{ variant: string }>;

/** One row of the price list. */
export interface Variant extends ValuesOf<VariantField> {
  /** Null until it is stored. Baskets, quotes and the price history follow it. */
  id: number | null;
  /** Its value on each of the product's `axes`. */
  options: string[];
  photoId: string | null;
  /** In a finish group of which it names any, it comes only in those. */
  finishIds: number[];
}

/** The values that the form, the sheet and the table all hold alike. */
export type ProductFacts = Omit<ProductDraft, "categoryId" | "finishIds" | "photos" | "variants">;

export interface StoredProduct {
  id: number;
  slug: string;
  version: number;
  createdAt: number;
  updatedAt: number;
  draft: ProductDraft;
}

export const BLANK_DRAFT = blankFrom(FIELD_LIST.map(([key, field]) => [key, blankOf(field)])) as ProductDraft;

function blankOf(field: Field): Values[Field["type"]] {
  if (isNumber(field)) return field.blank ?? null;
  const { type } = field;
  if (type === "category" || type === "collection") return null;
  if (type === "currency") return "TRY";
  if (type === "yesNo" || type === "status") return type === "status";
  return type === "code" || type === "line" || type === "text" ? "" : [];
}

/** Before campaigns and quantity breaks. */
export function payable(prices: Pick<ProductFacts, "priceKurus" | "discountPriceKurus">): number {
  return prices.discountPriceKurus ?? prices.priceKurus;
}

export type Availability = "available" | "madeToOrder" | "soldOut";

export function availabilityOf({
  stock,
  leadTimeDays,
}: Pick<ProductFacts, "stock" | "leadTimeDays">): Availability {
  if (stock !== 0) return "available";
  return leadTimeDays ? "madeToOrder" : "soldOut";
}
