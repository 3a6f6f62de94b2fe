import { z } from "zod";
import { joinCommaList, splitCommaList } from "~/lib/comma-list";
import { parseId, parseIds } from "~/lib/ids";
import { formatAmount } from "~/lib/money";
import { formatNumber } from "~/lib/numbers";
import { joinImageValue, splitImageValue } from "~/lib/picture";
import { distinctNames, linesOf } from "~/lib/turkish-text";
import { t } from "~/locales/translate";
import { checkbox, kurus, line, number, paragraphs, repeated } from "~/platform/forms/fields.server";
import {
  PRODUCT_PHOTOS,
  type ProductDraft,
  type ProductFieldName,
  type ProductPhoto,
} from "~/features/catalogue/products/product";
import { productRules } from "~/features/catalogue/products/rules.server";

export interface FormField<Value> {
  name: ProductFieldName;
  /** From what the browser sent. */
  read: z.ZodType<Value>;
  /** As an editor opens with it. */
  show: (value: Value) => string | string[];
}

type FormFields = { [Key in keyof ProductDraft]: FormField<ProductDraft[Key]> };

/** How each value of a draft travels in the product form. */
export function productFormFields(): FormFields {
  const rules = productRules();
  return {
    name: text("name", line().pipe(rules.name)),
    code: text("code", line().pipe(rules.code)),
    categoryId: numeric<number | null>("category_id", chosenCategory(), String),
    active: { name: "is_active", read: line().transform((value) => value !== "false"), show: String },
    priceKurus: numeric("price", kurus().pipe(rules.priceKurus), formatAmount),
    discountPriceKurus: numeric("discount_price", kurus().pipe(rules.discountPriceKurus), formatAmount),
    priceHidden: tick("price_hidden"),
    vatPercent: numeric("vat_percent", number(0).pipe(rules.vatPercent)),
    stock: numeric("stock_quantity", number(0).pipe(rules.stock), String),
    minQuantity: {
      name: "min_quantity",
      read: number(0)
        .transform((value) => value ?? 1)
        .pipe(rules.minQuantity),
      show: String,
    },
    leadTimeDays: numeric("lead_time_days", number(0).pipe(rules.leadTimeDays)),
    description: text("description", paragraphs().pipe(rules.description)),
    material: text("material", line().pipe(rules.material)),
    features: {
      name: "features",
      read: paragraphs().transform(linesOf).pipe(rules.features),
      show: (features) => features.join("\n"),
    },
    tags: {
      name: "tags",
      read: line()
        .transform((typed) => distinctNames(splitCommaList(typed)))
        .pipe(rules.tags),
      show: joinCommaList,
    },
    finishIds: { name: "finishes", read: repeated().transform(parseIds), show: (ids) => ids.map(String) },
    photos: {
      name: "images",
      read: repeated()
        .transform((values) => values.map(photoOf))
        .pipe(photosRule()),
      show: (photos) => photos.map((photo) => joinImageValue(photo.fileId, photo.finishId)),
    },
    widthCm: numeric("width_cm", number(2).pipe(rules.widthCm)),
    depthCm: numeric("depth_cm", number(2).pipe(rules.depthCm)),
    heightCm: numeric("height_cm", number(2).pipe(rules.heightCm)),
    seatHeightCm: numeric("seat_height_cm", number(2).pipe(rules.seatHeightCm)),
    weightKg: numeric("weight_kg", number(2).pipe(rules.weightKg)),
    stackable: tick("stackable"),
    outdoor: tick("outdoor"),
    metaTitle: text("meta_title", line().pipe(rules.metaTitle)),
    metaDescription: text("meta_description", line().pipe(rules.metaDescription)),
  };
}

export function chosenCategory(): z.ZodType<number> {
  return line()
    .transform(parseId)
    .pipe(z.number(t("admin:rules.required")));
}

function text(name: ProductFieldName, read: z.ZodType<string>): FormField<string> {
  return { name, read, show: (value) => value };
}

function numeric<Value extends number | null>(
  name: ProductFieldName,
  read: z.ZodType<Value>,
  format = formatNumber,
): FormField<Value> {
  return { name, read, show: (value) => (value === null ? "" : format(value)) };
}

function tick(name: ProductFieldName): FormField<boolean> {
  return { name, read: checkbox(), show: (value) => (value ? "on" : "") };
}

function photoOf(value: string): ProductPhoto {
  const { id, choice } = splitImageValue(value);
  return { fileId: id, finishId: parseId(choice) };
}

function photosRule(): z.ZodType<ProductPhoto[], ProductPhoto[]> {
  return z
    .array(z.custom<ProductPhoto>())
    .max(PRODUCT_PHOTOS.max, t("admin:images.tooMany", { max: PRODUCT_PHOTOS.max }));
}
