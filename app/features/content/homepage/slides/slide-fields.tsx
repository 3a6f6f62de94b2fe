import type { ReactNode } from "react";
import { t } from "~/locales/translate";
import { CheckboxField, FormSection, TextAreaField, TextField } from "~/ui/forms/fields";
import { ImageField } from "~/ui/forms/image-field";
import { SLIDE_IMAGE } from "./slide";

export function SlideFields(): ReactNode {
  return (
    <>
      <div className="grid gap-4 sm:grid-cols-2">
        <TextField name="title" label={t("admin:slides.fields.title")} required className="sm:col-span-2" />
        <TextAreaField
          name="description"
          label={t("admin:slides.fields.description")}
          rows={2}
          className="sm:col-span-2"
        />
        <TextField
          name="link_url"
          label={t("admin:slides.fields.link_url")}
          inputMode="url"
          autoCapitalize="none"
          hint={t("admin:homepage.linkHint")}
        />
        <TextField
          name="link_text"
          label={t("admin:slides.fields.link_text")}
          hint={t("admin:slides.linkTextHint")}
        />
        <CheckboxField name="is_active" label={t("admin:slides.fields.is_active")} />
      </div>
      <FormSection title={t("admin:slides.fields.image")}>
        <p className="text-caption text-muted">{t("admin:slides.imageHint")}</p>
        <ImageField definition={SLIDE_IMAGE} label={t("admin:slides.fields.image")} />
        <TextField
          name="image_url"
          label={t("admin:slides.fields.image_url")}
          type="url"
          hint={t("admin:slides.urlHint")}
        />
      </FormSection>
    </>
  );
}
