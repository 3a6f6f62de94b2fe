import type { ImageField } from "~/lib/picture";
import { blankFrom } from "~/lib/records";
import { isNumber, type Field, type NumberType } from "./field";
import { FIELD_LIST, type FieldKey, type Fields } from "./fields";

export const PRODUCT_PHOTOS: ImageField = { name: "images", kind: "photo", max: 5 };

export interface ProductPhoto {
  fileId: string;
  finishId: number | null;
}

interface Values extends Record<NumberType | "category", number | null> {
  code: string;
  line: string;
  text: string;
  yesNo: boolean;
  status: boolean;
  commaList: string[];
  lines: string[];
  finishes: number[];
  images: ProductPhoto[];
}

export type ProductDraft = {
  -readonly [Key in FieldKey]: Fields[Key] extends { blank: number } ? number : Values[Fields[Key]["type"]];
};

/** The values that the form, the sheet and the table all hold alike. */
export type ProductFacts = Omit<ProductDraft, "categoryId" | "finishIds" | "photos">;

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
  if (type === "category") return null;
  if (type === "yesNo" || type === "status") return type === "status";
  return type === "code" || type === "line" || type === "text" ? "" : [];
}

export type Availability = "available" | "madeToOrder" | "soldOut";

export function availabilityOf({
  stock,
  leadTimeDays,
}: Pick<ProductFacts, "stock" | "leadTimeDays">): Availability {
  if (stock !== 0) return "available";
  return leadTimeDays ? "madeToOrder" : "soldOut";
}
