import type { ReactNode } from "react";
import { t } from "~/locales/translate";
import { CheckboxField, TextAreaField, TextField } from "~/ui/forms/fields";
import { ImageField } from "~/ui/forms/image-field";
import { BRAND_IMAGE, MAX_PRODUCT_NOTES } from "./form-limits";

export function BrandFields(): ReactNode {
  return (
    <>
      <TextField name="name" label={t("admin:contact.brand.fields.name")} required />
      <TextField name="tagline" label={t("admin:contact.brand.fields.tagline")} />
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
  return (
    <div className="grid gap-4 sm:grid-cols-2">
      <TextField
        name="trade_name"
        label={t("admin:contact.legal.fields.trade_name")}
        className="sm:col-span-2"
      />
      <TextField name="tax_office" label={t("admin:contact.legal.fields.tax_office")} />
      <TextField name="tax_number" label={t("admin:contact.legal.fields.tax_number")} inputMode="numeric" />
      <TextField
        name="mersis_number"
        label={t("admin:contact.legal.fields.mersis_number")}
        inputMode="numeric"
      />
      <TextField name="iban" label={t("admin:contact.legal.fields.iban")} autoCapitalize="characters" />
    </div>
  );
}

export function CatalogueFields(): ReactNode {
  return (
    <>
      <TextField
        name="vat_percent"
        label={t("admin:contact.catalogue.fields.vat_percent")}
        hint={t("admin:contact.catalogue.vatHint")}
        inputMode="numeric"
        required
      />
      <TextField
        name="reference_days"
        label={t("admin:contact.catalogue.fields.reference_days")}
        hint={t("admin:contact.catalogue.referenceHint")}
        inputMode="numeric"
        required
      />
      <TextAreaField
        name="product_notes"
        label={t("admin:contact.catalogue.fields.product_notes")}
        hint={t("admin:contact.catalogue.notesHint", { max: MAX_PRODUCT_NOTES })}
      />
    </>
  );
}
