import { z } from "zod";
import type { Reader } from "@database/connection";
import { linesOf } from "~/lib/turkish-text";
import { t } from "~/locales/translate";
import { findPictures } from "~/platform/files/images.server";
import { fieldLabels } from "~/platform/forms/conflict.server";
import {
  checkbox,
  line,
  number,
  numberRule,
  paragraphs,
  requiredTextRule,
  textRule,
} from "~/platform/forms/fields.server";
import type { FormDefinition, StoredForm } from "~/platform/forms/submit.server";
import { BRAND_IMAGE, MAX_PRODUCT_NOTES } from "./form-limits";
import { compactIban, formatIban, isIban } from "./iban";
import {
  brandSetting,
  catalogueSetting,
  faviconSetting,
  legalSetting,
  logoSetting,
  type Brand,
  type CatalogueDefaults,
  type Legal,
} from "./settings.server";

const NOTE_LENGTH = 60;

export function brandForm(): FormDefinition<Brand> {
  return {
    schema: z.object({ name: line().pipe(requiredTextRule(60)), tagline: line().pipe(textRule(120)) }),
  };
}

export async function storedBrandForm(db: Reader): Promise<StoredForm> {
  const { value: values, version } = await brandSetting.read(db);
  return {
    baseline: { version, values },
    pictures: [],
    labels: fieldLabels(values, (name) => t(`admin:contact.brand.fields.${name}`)),
  };
}

export function logoForm(): FormDefinition<{ imageId: string | null; isLight: boolean }> {
  const schema = z
    .object({ image: line(), is_light: checkbox() })
    .transform((form) => ({ imageId: form.image || null, isLight: form.is_light }));
  return { schema, images: BRAND_IMAGE };
}

export async function storedLogoForm(db: Reader): Promise<StoredForm> {
  const { value, version } = await logoSetting.read(db);
  const values = { image: value.imageId ?? "", is_light: value.isLight ? "on" : "" };
  return {
    baseline: { version, values },
    pictures: [...(await findPictures(db, [value.imageId])).values()],
    labels: fieldLabels(values, (name) => t(`admin:contact.logo.fields.${name}`)),
  };
}

export function faviconForm(): FormDefinition<{ imageId: string | null }> {
  const schema = z.object({ image: line() }).transform((form) => ({ imageId: form.image || null }));
  return { schema, images: BRAND_IMAGE };
}

export async function storedFaviconForm(db: Reader): Promise<StoredForm> {
  const { value, version } = await faviconSetting.read(db);
  return {
    baseline: { version, values: { image: value.imageId ?? "" } },
    pictures: [...(await findPictures(db, [value.imageId])).values()],
    labels: { image: t("admin:contact.favicon.fields.image") },
  };
}

/** Blank, or digits that may be typed in groups. */
function digits(pattern: RegExp, message: string): z.ZodType<string> {
  return line()
    .transform((text) => text.replace(/[\s-]/g, ""))
    .refine((text) => text === "" || pattern.test(text), message);
}

export function taxNumberField(): z.ZodType<string> {
  return digits(/^\d{10,11}$/, t("admin:contact.legal.badTaxNumber"));
}

export function legalForm(): FormDefinition<Legal> {
  const schema = z
    .object({
      trade_name: line().pipe(textRule(200)),
      mersis_number: digits(/^\d{16}$/, t("admin:contact.legal.badMersis")),
      tax_office: line().pipe(textRule(80)),
      tax_number: taxNumberField(),
      iban: line()
        .transform(compactIban)
        .refine((iban) => iban === "" || isIban(iban), t("admin:contact.legal.badIban")),
    })
    .transform((form) => ({
      tradeName: form.trade_name,
      mersisNumber: form.mersis_number,
      taxOffice: form.tax_office,
      taxNumber: form.tax_number,
      iban: form.iban,
    }));
  return { schema };
}

export async function storedLegalForm(db: Reader): Promise<StoredForm> {
  const { value, version } = await legalSetting.read(db);
  const values = {
    trade_name: value.tradeName,
    mersis_number: value.mersisNumber,
    tax_office: value.taxOffice,
    tax_number: value.taxNumber,
    iban: formatIban(value.iban),
  };
  return {
    baseline: { version, values },
    pictures: [],
    labels: fieldLabels(values, (name) => t(`admin:contact.legal.fields.${name}`)),
  };
}

export function catalogueForm(): FormDefinition<CatalogueDefaults> {
  const schema = z
    .object({
      vat_percent: number(0).pipe(numberRule(0, 100)),
      reference_days: number(0).pipe(numberRule(0, 365)),
      product_notes: paragraphs()
        .transform((text) => [...new Set(linesOf(text))])
        .refine(
          (notes) => notes.length <= MAX_PRODUCT_NOTES,
          t("admin:contact.catalogue.tooManyNotes", { max: MAX_PRODUCT_NOTES }),
        )
        .refine(
          (notes) => notes.every((note) => note.length <= NOTE_LENGTH),
          t("admin:rules.itemTooLong", { max: NOTE_LENGTH }),
        ),
    })
    .transform((form) => ({
      vatPercent: form.vat_percent,
      referenceDays: form.reference_days,
      productNotes: form.product_notes,
    }));
  return { schema };
}

export async function storedCatalogueForm(db: Reader): Promise<StoredForm> {
  const { value, version } = await catalogueSetting.read(db);
  const values = {
    vat_percent: String(value.vatPercent),
    reference_days: String(value.referenceDays),
    product_notes: value.productNotes.join("\n"),
  };
  return {
    baseline: { version, values },
    pictures: [],
    labels: fieldLabels(values, (name) => t(`admin:contact.catalogue.fields.${name}`)),
  };
}
