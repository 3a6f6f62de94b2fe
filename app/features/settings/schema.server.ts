import { z } from "zod";
import { linesOf } from "~/lib/turkish-text";
import { t } from "~/locales/translate";
import { defineForm, image, type EditForm, type Field } from "~/platform/forms/define-form.server";
import {
  checkbox,
  line,
  number,
  numberRule,
  paragraphs,
  requiredTextRule,
  textRule,
} from "~/platform/forms/fields.server";
import { BRAND_IMAGE, MAX_PRODUCT_NOTES } from "./form-limits";
import { compactIban, formatIban, isIban } from "./iban";
import type { Accounts, Brand, CatalogueDefaults, Legal } from "./settings.server";

const NOTE_LENGTH = 60;
const STOCK_ACCENT = "#a2431c";

export function brandForm(): EditForm<Brand> {
  return defineForm(
    {
      name: line().pipe(requiredTextRule(60)),
      tagline: line().pipe(textRule(120)),
    },
    { label: (name) => t(`admin:contact.brand.fields.${name}`) },
  );
}

export function appearanceForm(): EditForm<{ color: string }> {
  const form = defineForm(
    {
      isStock: checkbox(),
      color: line()
        .transform((text) => text.toLowerCase())
        .pipe(z.string().regex(/^#[\da-f]{6}$/, t("admin:contact.appearance.badColor"))),
    },
    { label: (name) => t(`admin:contact.appearance.fields.${name}`) },
  );
  return {
    ...form,
    schema: form.schema.transform(({ isStock, color }) => ({
      color: isStock || color === STOCK_ACCENT ? "" : color,
    })),
    valuesOf: ({ color }) => form.valuesOf({ isStock: false, color: color || STOCK_ACCENT }),
  };
}

/** Each takes the code, or the whole tag that the search engine gives. */
export function verificationForm(): EditForm<{ google: string; bing: string }> {
  const code = line()
    .transform(
      (text) => /content=["']?([^"'\s>]*)/.exec(text)?.[1] ?? text.replace(/^google-site-verification=/, ""),
    )
    .pipe(z.string().regex(/^[\w-]{0,100}$/, t("admin:contact.verification.badCode")));
  return defineForm(
    { google: code, bing: code },
    { label: (name) => t(`admin:contact.verification.fields.${name}`) },
  );
}

export function logoForm(): EditForm<{ imageId: string | null; isLight: boolean }> {
  return defineForm(
    {
      imageId: image(BRAND_IMAGE),
      isLight: checkbox(),
    },
    { label: (name) => t(`admin:contact.logo.fields.${name}`) },
  );
}

export function faviconForm(): EditForm<{ imageId: string | null }> {
  return defineForm(
    {
      imageId: image(BRAND_IMAGE),
    },
    { label: (name) => t(`admin:contact.favicon.fields.${name}`) },
  );
}

/** Blank, or digits that may be typed in groups. */
function digits(pattern: RegExp, message: string): z.ZodType<string> {
  return line()
    .transform((text) => text.replace(/[\s-]/g, ""))
    .refine((text) => text === "" || pattern.test(text), message);
}

/** A customer abroad has the country's code in front, as in DE123456789. */
export function taxNumberField(): z.ZodType<string> {
  return digits(
    /^(\d{10,11}|[a-z]{2}(?=.*\d)[a-z\d.]{5,20})$/i,
    t("admin:contact.legal.badCustomerTaxNumber"),
  );
}

function ibanField(): Field<string> {
  const read = line()
    .transform(compactIban)
    .refine((iban) => iban === "" || isIban(iban), t("admin:contact.legal.badIban"));
  return { read, show: formatIban };
}

export function accountsForm(): EditForm<Accounts> {
  const iban = ibanField();
  const swift = line()
    .transform(compactIban)
    .refine(
      (code) => /^([A-Z]{6}[A-Z\d]{2}([A-Z\d]{3})?)?$/.test(code),
      t("admin:contact.accounts.badSwift"),
    );
  return defineForm(
    {
      swiftTry: swift,
      ibanEur: iban,
      swiftEur: swift,
      ibanUsd: iban,
      swiftUsd: swift,
      ibanGbp: iban,
      swiftGbp: swift,
    },
    { label: (name) => t(`admin:contact.accounts.fields.${name}`) },
  );
}

export function legalForm(): EditForm<Legal> {
  return defineForm(
    {
      tradeName: line().pipe(textRule(200)),
      mersisNumber: digits(/^\d{16}$/, t("admin:contact.legal.badMersis")),
      taxOffice: line().pipe(textRule(80)),
      taxNumber: digits(/^\d{10,11}$/, t("admin:contact.legal.badTaxNumber")),
      iban: ibanField(),
    },
    { label: (name) => t(`admin:contact.legal.fields.${name}`) },
  );
}

export function catalogueForm(): EditForm<CatalogueDefaults> {
  return defineForm(
    {
      vatPercent: number(0).pipe(numberRule(0, 100)),
      referenceDays: number(0).pipe(numberRule(0, 365)),
      productNotes: paragraphs()
        .transform((text) => [...new Set(linesOf(text))])
        .refine(
          (notes) => notes.length <= MAX_PRODUCT_NOTES,
          t("admin:contact.catalogue.tooManyNotes", { max: MAX_PRODUCT_NOTES }),
        )
        .refine(
          (notes) => notes.every((note) => note.length <= NOTE_LENGTH),
          t("admin:rules.itemTooLong", { max: NOTE_LENGTH }),
        ),
    },
    { label: (name) => t(`admin:contact.catalogue.fields.${name}`) },
  );
}
