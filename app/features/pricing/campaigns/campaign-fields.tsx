import type { ReactNode } from "react";
import type { CategoryChoices } from "~/features/catalogue/category-picker/choices";
import { t } from "~/locales/translate";
import { CheckboxField, FormSection, TextAreaField, TextField } from "~/ui/forms/fields";
import { ImageField } from "~/ui/forms/image-field";
import { CAMPAIGN_IMAGE } from "./campaign";
import { TargetFields } from "./target-fields";

export function CampaignFields({ categories }: { categories: CategoryChoices }): ReactNode {
  return (
    <>
      <div className="grid gap-4 sm:grid-cols-2">
        <TextField
          name="title"
          label={t("admin:campaigns.fields.title")}
          required
          className="sm:col-span-2"
        />
        <TextAreaField
          name="description"
          label={t("admin:campaigns.fields.description")}
          rows={3}
          className="sm:col-span-2"
        />
        <CheckboxField
          name="is_active"
          label={t("admin:campaigns.fields.is_active")}
          hint={t("admin:campaigns.activeHint")}
        />
        <CheckboxField
          name="featured"
          label={t("admin:campaigns.fields.featured")}
          hint={t("admin:campaigns.featuredHint")}
        />
      </div>
      <FormSection title={t("admin:campaigns.discountSection")}>
        <div className="grid gap-4 sm:grid-cols-3">
          <TextField
            name="discount"
            label={t("admin:campaigns.fields.discount")}
            inputMode="numeric"
            required
          />
          <TextField name="first_day" label={t("admin:campaigns.fields.first_day")} type="date" required />
          <TextField name="last_day" label={t("admin:campaigns.fields.last_day")} type="date" required />
        </div>
        <p className="text-caption text-muted">{t("admin:campaigns.discountHint")}</p>
        <TargetFields categories={categories} />
      </FormSection>
      <FormSection title={t("admin:campaigns.pageSection")}>
        <ImageField definition={CAMPAIGN_IMAGE} label={t("admin:campaigns.fields.image")} />
        <TextAreaField
          name="conditions"
          label={t("admin:campaigns.fields.conditions")}
          hint={t("admin:campaigns.conditionsHint")}
        />
        <TextField
          name="slug"
          label={t("admin:campaigns.fields.slug")}
          autoCapitalize="none"
          hint={t("admin:campaigns.slugHint")}
        />
      </FormSection>
    </>
  );
}
