import { z } from "zod";
import type { Reader } from "@database/connection";
import { joinCommaList, splitCommaList } from "~/lib/comma-list";
import { formatAmount } from "~/lib/money";
import { formatNumber } from "~/lib/numbers";
import { joinImageValue, splitImageValue } from "~/lib/picture";
import { parseId, parseIds } from "~/lib/slug";
import { distinctNames, linesOf } from "~/lib/turkish-text";
import { t } from "~/locales/translate";
import { findPictures } from "~/platform/files/images.server";
import { fieldLabels } from "~/platform/forms/conflict.server";
import { checkbox, kurus, line, number, paragraphs, repeated } from "~/platform/forms/fields.server";
import type { FormDefinition, StoredForm } from "~/platform/forms/submit.server";
import { PRODUCT_PHOTOS, type ProductDraft, type ProductPhoto, type StoredProduct } from "./product";
import { discountProblem, productRules } from "./rules.server";

function chosenCategory(): z.ZodType<number> {
  return line()
    .transform(parseId)
    .pipe(z.number(t("admin:rules.required")));
}

export function moveProductsForm(): FormDefinition<number> {
  return { schema: z.object({ category_id: chosenCategory() }).transform((form) => form.category_id) };
}

export function productForm(): FormDefinition<ProductDraft> {
  const rules = productRules();
  const schema = z
    .object({
      name: line().pipe(rules.name),
      code: line().pipe(rules.code),
      category_id: chosenCategory(),
      is_active: line().transform((value) => value !== "false"),
      price: kurus().pipe(rules.priceKurus),
      discount_price: kurus().pipe(rules.discountPriceKurus),
      price_hidden: checkbox(),
      vat_percent: number(0).pipe(rules.vatPercent),
      stock_quantity: number(0).pipe(rules.stock),
      min_quantity: number(0)
        .transform((value) => value ?? 1)
        .pipe(rules.minQuantity),
      lead_time_days: number(0).pipe(rules.leadTimeDays),
      description: paragraphs().pipe(rules.description),
      material: line().pipe(rules.material),
      features: paragraphs().transform(linesOf).pipe(rules.features),
      tags: line()
        .transform((text) => distinctNames(splitCommaList(text)))
        .pipe(rules.tags),
      finishes: repeated().transform(parseIds),
      images: repeated()
        .transform((values) => values.map(photoOf))
        .pipe(photosRule()),
      width_cm: number(2).pipe(rules.widthCm),
      depth_cm: number(2).pipe(rules.depthCm),
      height_cm: number(2).pipe(rules.heightCm),
      seat_height_cm: number(2).pipe(rules.seatHeightCm),
      weight_kg: number(2).pipe(rules.weightKg),
      stackable: checkbox(),
      outdoor: checkbox(),
      meta_title: line().pipe(rules.metaTitle),
      meta_description: line().pipe(rules.metaDescription),
    })
    .refine((form) => !discountProblem(form.price, form.discount_price), {
      path: ["discount_price"],
      error: t("admin:products.discountTooHigh"),
      // Checked whenever both prices could be read, so that it shows together with other fields' errors.
      when: ({ issues }) => !issues.some(({ path }) => String(path?.[0]).endsWith("price")),
    })
    .transform((form) => ({
      name: form.name,
      code: form.code,
      categoryId: form.category_id,
      active: form.is_active,
      priceKurus: form.price,
      discountPriceKurus: form.discount_price,
      priceHidden: form.price_hidden,
      vatPercent: form.vat_percent,
      stock: form.stock_quantity,
      minQuantity: form.min_quantity,
      leadTimeDays: form.lead_time_days,
      description: form.description,
      material: form.material,
      features: form.features,
      tags: form.tags,
      finishIds: form.finishes,
      photos: form.images,
      widthCm: form.width_cm,
      depthCm: form.depth_cm,
      heightCm: form.height_cm,
      seatHeightCm: form.seat_height_cm,
      weightKg: form.weight_kg,
      stackable: form.stackable,
      outdoor: form.outdoor,
      metaTitle: form.meta_title,
      metaDescription: form.meta_description,
    }));
  return { schema, images: PRODUCT_PHOTOS };
}

export async function storedProductForm(db: Reader, { version, draft }: StoredProduct): Promise<StoredForm> {
  const text = (value: number | null, format = formatNumber): string => (value === null ? "" : format(value));
  const tick = (value: boolean): string => (value ? "on" : "");
  const values = {
    name: draft.name,
    code: draft.code,
    category_id: text(draft.categoryId, String),
    is_active: String(draft.active),
    price: formatAmount(draft.priceKurus),
    discount_price: text(draft.discountPriceKurus, formatAmount),
    price_hidden: tick(draft.priceHidden),
    vat_percent: text(draft.vatPercent),
    stock_quantity: text(draft.stock, String),
    min_quantity: String(draft.minQuantity),
    lead_time_days: text(draft.leadTimeDays),
    description: draft.description,
    material: draft.material,
    features: draft.features.join("\n"),
    tags: joinCommaList(draft.tags),
    finishes: draft.finishIds.map(String),
    images: draft.photos.map((photo) => joinImageValue(photo.fileId, photo.finishId)),
    width_cm: text(draft.widthCm),
    depth_cm: text(draft.depthCm),
    height_cm: text(draft.heightCm),
    seat_height_cm: text(draft.seatHeightCm),
    weight_kg: text(draft.weightKg),
    stackable: tick(draft.stackable),
    outdoor: tick(draft.outdoor),
    meta_title: draft.metaTitle,
    meta_description: draft.metaDescription,
  };
  const pictures = await findPictures(
    db,
    draft.photos.map((photo) => photo.fileId),
  );
  return {
    baseline: { version, values },
    pictures: [...pictures.values()],
    labels: fieldLabels(values, (name) => t(`admin:products.fields.${name}`)),
  };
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
