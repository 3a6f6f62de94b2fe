import type { ReactNode } from "react";
import { t } from "~/locales/translate";
import { CheckboxField, TextAreaField, TextField } from "~/ui/forms/fields";
import { ImageField } from "~/ui/forms/image-field";
import { fieldLabels } from "~/ui/panel/field-labels";
import { BRAND_IMAGE, MAX_PRODUCT_NOTES } from "./form-limits";

export function BrandFields(): ReactNode {
  return (
    <>
      <TextField name="name" label={t("admin:contact.brand.fields.name")} required />
      <TextField name="tagline" label={t("admin:contact.brand.fields.tagline")} />
    </>
  );
}

export function AppearanceFields(): ReactNode {
  const field = fieldLabels("admin:contact.appearance.fields");
  return (
    <>
      <TextField {...field("color")} type="color" hint={t("admin:contact.appearance.hint")} />
      <CheckboxField {...field("is_stock")} />
    </>
  );
}

export function VerificationFields(): ReactNode {
  const field = fieldLabels("admin:contact.verification.fields");
  return (
    <>
      <p className="text-sm text-muted">{t("admin:contact.verification.hint")}</p>
      <TextField {...field("google")} autoCapitalize="none" />
      <TextField {...field("bing")} autoCapitalize="none" />
    </>
  );
}

export function LogoFields(): ReactNode {
  return (
    <>
      <p className="text-sm text-muted">{t("admin:contact.logo.hint")}</p>
      <ImageField definition={BRAND_IMAGE} label={t("admin:contact.logo.fields.image")} />
      <CheckboxField
        name="is_light"
        label={t("admin:contact.logo.fields.is_light")}
        hint={t("admin:contact.logo.lightHint")}
      />
    </>
  );
}

export function FaviconFields(): ReactNode {
  return (
    <>
      <p className="text-sm text-muted">{t("admin:contact.favicon.hint")}</p>
      <ImageField definition={BRAND_IMAGE} label={t("admin:contact.favicon.fields.image")} />
    </>
  );
}

export function LegalFields(): ReactNode {
  const field = fieldLabels("admin:contact.legal.fields");
  return (
    <div className="grid gap-4 sm:grid-cols-2">
      <TextField {...field("trade_name")} className="sm:col-span-2" />
      <TextField {...field("tax_office")} />
      <TextField {...field("tax_number")} inputMode="numeric" />
      <TextField {...field("mersis_number")} inputMode="numeric" />
      <TextField {...field("iban")} autoCapitalize="characters" />
    </div>
  );
}

export function CatalogueFields(): ReactNode {
  const field = fieldLabels("admin:contact.catalogue.fields");
  return (
    <>
      <TextField
        {...field("vat_percent")}
        hint={t("admin:contact.catalogue.vatHint")}
        inputMode="numeric"
        required
      />
      <TextField
        {...field("reference_days")}
        hint={t("admin:contact.catalogue.referenceHint")}
        inputMode="numeric"
        required
      />
      <TextAreaField
        {...field("product_notes")}
        hint={t("admin:contact.catalogue.notesHint", { max: MAX_PRODUCT_NOTES })}
      />
    </>
  );
}

export function AccountFields(): ReactNode {
  const field = fieldLabels("admin:contact.accounts.fields");
  const names = [
    "iban_eur",
    "swift_eur",
    "iban_usd",
    "swift_usd",
    "iban_gbp",
    "swift_gbp",
    "swift_try",
  ] as const;
  return (
    <div className="grid gap-4 sm:grid-cols-[2fr_1fr]">
      {names.map((name) => (
        <TextField key={name} {...field(name)} autoCapitalize="characters" />
      ))}
    </div>
  );
}
