import type { ChangeEvent, ReactNode } from "react";
import { slugify } from "~/lib/slug";
import { t } from "~/locales/translate";
import { FormSection, SelectField, TextAreaField, TextField } from "~/ui/forms/fields";
import { ImageField } from "~/ui/forms/image-field";
import { SeoFields } from "~/ui/forms/seo-fields";
import { CATEGORY_IMAGE } from "./category";

function regenerateSlug({ target }: ChangeEvent<HTMLInputElement>): void {
  const slug = target.form?.elements.namedItem("slug");
  if (slug instanceof HTMLInputElement) slug.value = slugify(target.value);
}

export function CategoryFields(): ReactNode {
  const statuses = [
    { value: "active", label: t("admin:active") },
    { value: "inactive", label: t("admin:inactive") },
  ];
  return (
    <>
      <div className="grid gap-4 sm:grid-cols-2">
        <TextField name="name" label={t("admin:categories.fields.name")} required onChange={regenerateSlug} />
        <TextField
          name="slug"
          label={t("admin:categories.fields.slug")}
          autoCapitalize="none"
          hint={t("admin:categories.slugHint")}
        />
        <TextAreaField
          name="description"
          label={t("admin:categories.fields.description")}
          rows={3}
          className="sm:col-span-2"
        />
        <SelectField
          name="status"
          label={t("admin:categories.fields.status")}
          options={statuses}
          hint={t("admin:categories.statusHint")}
        />
        <TextField
          name="sort_order"
          label={t("admin:categories.fields.sort_order")}
          type="number"
          min={1}
          hint={t("admin:categories.orderHint")}
        />
      </div>
      <FormSection title={t("admin:categories.fields.image")}>
        <ImageField definition={CATEGORY_IMAGE} label={t("admin:categories.fields.image")} />
      </FormSection>
      <SeoFields />
    </>
  );
}
