import type { ImageField } from "~/lib/picture";
import type { admin } from "~/locales/tr/admin";

export const MAX_TAGS = 10;
export const MAX_NAME_LENGTH = 160;
export const MAX_DESCRIPTION_LENGTH = 10_000;
export const MAX_PRICE_KURUS = 100_000_000_00;
export const PRODUCT_PHOTOS: ImageField = { name: "images", kind: "photo", max: 5 };

/** The plain values of a product, which the form, the sheet and the table all hold alike. */
export interface ProductFacts {
  /** Generated when blank. */
  code: string;
  name: string;
  priceKurus: number;
  discountPriceKurus: number | null;
  priceHidden: boolean;
  /** Null follows the site's rate. */
  vatPercent: number | null;
  /** Null is untracked, and available. */
  stock: number | null;
  minQuantity: number;
  leadTimeDays: number | null;
  active: boolean;
  description: string;
  material: string;
  tags: string[];
  features: string[];
  widthCm: number | null;
  depthCm: number | null;
  heightCm: number | null;
  seatHeightCm: number | null;
  weightKg: number | null;
  stackable: boolean;
  outdoor: boolean;
  metaTitle: string;
  metaDescription: string;
}

/** A name in the product form, which is also the key of its label. */
export type ProductFieldName = keyof typeof admin.products.fields;

export interface ProductPhoto {
  fileId: string;
  finishId: number | null;
}

/** Everything that an owner can set. */
export interface ProductDraft extends ProductFacts {
  categoryId: number | null;
  finishIds: number[];
  photos: ProductPhoto[];
}

export interface StoredProduct {
  id: number;
  slug: string;
  version: number;
  createdAt: number;
  updatedAt: number;
  draft: ProductDraft;
}

export const BLANK_FACTS: ProductFacts = {
  code: "",
  name: "",
  priceKurus: 0,
  discountPriceKurus: null,
  priceHidden: false,
  vatPercent: null,
  stock: null,
  minQuantity: 1,
  leadTimeDays: null,
  active: true,
  description: "",
  material: "",
  tags: [],
  features: [],
  widthCm: null,
  depthCm: null,
  heightCm: null,
  seatHeightCm: null,
  weightKg: null,
  stackable: false,
  outdoor: false,
  metaTitle: "",
  metaDescription: "",
};

export const BLANK_DRAFT: ProductDraft = { ...BLANK_FACTS, categoryId: null, finishIds: [], photos: [] };

export type Availability = "available" | "madeToOrder" | "soldOut";

export function availabilityOf({
  stock,
  leadTimeDays,
}: Pick<ProductFacts, "stock" | "leadTimeDays">): Availability {
  if (stock !== 0) return "available";
  return leadTimeDays ? "madeToOrder" : "soldOut";
}
