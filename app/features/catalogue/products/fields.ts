import { MAX_PRICE_KURUS, type Field } from "./field";

const MEASURE = { min: 0.01, max: 9999, section: "build", public: true, variant: "fallback" } as const;
const TRAIT = { type: "yesNo", section: "build", public: true, filter: true } as const;

/**
 * Everything that an owner can set on a product. A key is also the name of its column in `products`. The order is
 * that of the sheet's columns, so a new field goes last.
 */
// prettier-ignore
export const PRODUCT_FIELDS = {
  code: { type: "code", input: "code", max: 64, variant: "own" },
  name: { type: "line", input: "name", max: 160, required: true },
  categoryId: { type: "category", input: "category_id", sheet: "category" },
  priceKurus: { type: "money", input: "price", max: MAX_PRICE_KURUS, blank: 0, required: true, variant: "own" },
  discountPriceKurus: { type: "money", input: "discount_price", min: 1, max: MAX_PRICE_KURUS, variant: "own" },
  priceHidden: { type: "yesNo", input: "price_hidden" },
  // Null follows the site's rate.
  vatPercent: { type: "percent", input: "vat_percent", max: 100 },
  // Null is untracked, and available.
  stock: { type: "whole", input: "stock_quantity", max: 9_999_999, public: true, variant: "own" },
  minQuantity: { type: "whole", input: "min_quantity", min: 1, max: 99_999, blank: 1, public: true },
  leadTimeDays: { type: "days", input: "lead_time_days", max: 999, public: true, specRow: 9, unit: "workingDays", variant: "fallback" },
  active: { type: "status", input: "is_active", variant: "own" },
  description: { type: "text", input: "description", max: 10_000, public: true },
  material: { type: "line", input: "material", max: 300, section: "build", public: true, specRow: 6 },
  tags: { type: "commaList", input: "tags", max: 50, maxItems: 10, public: true },
  finishIds: { type: "finishes", input: "finishes", sheet: "finishes" },
  photos: { type: "images", input: "images", sheet: "images" },
  features: { type: "lines", input: "features", max: 300, maxItems: 30, public: true },
  widthCm: { ...MEASURE, type: "centimetres", input: "width_cm", specRow: 1, unit: "cm" },
  depthCm: { ...MEASURE, type: "centimetres", input: "depth_cm", specRow: 2, unit: "cm" },
  heightCm: { ...MEASURE, type: "centimetres", input: "height_cm", specRow: 3, unit: "cm" },
  seatHeightCm: { ...MEASURE, type: "centimetres", input: "seat_height_cm", specRow: 4, unit: "cm" },
  weightKg: { ...MEASURE, type: "kilograms", input: "weight_kg", specRow: 5, unit: "kg" },
  stackable: { ...TRAIT, input: "stackable", specRow: 7 },
  outdoor: { ...TRAIT, input: "outdoor", specRow: 8 },
  metaTitle: { type: "line", input: "meta_title", max: 120, sheet: false, public: true },
  metaDescription: { type: "line", input: "meta_description", max: 160, sheet: false, public: true },
  axes: { type: "axes", input: "axes", sheet: false },
  variants: { type: "variants", input: "variants", sheet: false },
  // A variant's apply together with the product's.
  quantityBreaks: { type: "breaks", input: "quantity_breaks", variant: "own" },
  costKurus: { type: "money", input: "cost", max: MAX_PRICE_KURUS, variant: "own" },
  otherCategoryIds: { type: "categories", input: "other_categories", sheet: "otherCategories" },
  collectionId: { type: "collection", input: "collection_id", sheet: "collection" },
  documents: { type: "documents", input: "documents", sheet: "documents" },
  specifications: { type: "specifications", input: "specifications", sheet: "specifications" },
  // Of all its prices, breaks and costs, whatever "Kurus" is in their names.
  currency: { type: "currency", input: "currency" },
  nameEn: { type: "line", input: "name_en", max: 160, translates: "name" },
  descriptionEn: { type: "text", input: "description_en", max: 10_000, translates: "description" },
  materialEn: { type: "line", input: "material_en", max: 300, translates: "material" },
  tagsEn: { type: "commaList", input: "tags_en", max: 50, maxItems: 10, translates: "tags" },
  featuresEn: { type: "lines", input: "features_en", max: 300, maxItems: 30, translates: "features" },
  metaTitleEn: { type: "line", input: "meta_title_en", max: 120, sheet: false, translates: "metaTitle" },
  metaDescriptionEn: { type: "line", input: "meta_description_en", max: 160, sheet: false, translates: "metaDescription" },
  oldAddresses: { type: "commaList", input: "old_addresses", max: 1000, maxItems: 20 },
} as const satisfies Record<string, Field>;

export type Fields = typeof PRODUCT_FIELDS;
export type FieldKey = keyof Fields;

/** The keys of the fields whose descriptor fits `Shape`. */
export type KeysWith<Shape> = { [Key in FieldKey]: Fields[Key] extends Shape ? Key : never }[FieldKey];

export const FIELD_LIST = Object.entries(PRODUCT_FIELDS) as [FieldKey, Field][];

export function keysWith<Option extends keyof Field>(option: Option): KeysWith<Record<Option, unknown>>[] {
  const keys = FIELD_LIST.filter(([, field]) => option in field).map(([key]) => key);
  return keys as KeysWith<Record<Option, unknown>>[];
}

export const ENGLISH_FIELDS = keysWith("translates");
