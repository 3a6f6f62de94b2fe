import type { ReactNode } from "react";
import { PRODUCT_FIELDS } from "~/features/catalogue/products/fields";
import { t } from "~/locales/translate";
import { FormSection, TextAreaField, TextField } from "~/ui/forms/fields";
import { TagField } from "~/ui/forms/tag-field";
import { field } from "./price-fields";

export function EnglishFields(): ReactNode {
  return (
    <FormSection title={t("admin:products.sections.english")}>
      <TextField {...field("name_en")} lang="en" hint={t("admin:products.hints.english")} />
      <TextAreaField {...field("description_en")} lang="en" rows={5} />
      <TextAreaField {...field("features_en")} lang="en" hint={t("admin:products.hints.features")} />
      <TextField {...field("material_en")} lang="en" />
      <TagField {...field("tags_en")} max={PRODUCT_FIELDS.tagsEn.maxItems} />
      <TextField {...field("meta_title_en")} lang="en" />
      <TextAreaField {...field("meta_description_en")} lang="en" rows={2} />
    </FormSection>
  );
}
