import type { ReactNode } from "react";
import { t } from "~/locales/translate";
import { FormSection, TextAreaField, TextField } from "~/ui/forms/fields";
import { ImageField } from "~/ui/forms/image-field";
import { SeoFields } from "~/ui/forms/seo-fields";
import { ABOUT_IMAGE, hasImage, type ItemKind } from "./about";

const TITLED_SECTIONS = ["values", "team", "certificates", "closing"] as const;

export function TextsFields(): ReactNode {
  return (
    <>
      <TextField
        name="heading"
        label={t("admin:pages.about.texts.fields.heading")}
        hint={t("admin:pages.about.texts.headingHint")}
      />
      <TextAreaField
        name="intro"
        label={t("admin:pages.about.texts.fields.intro")}
        hint={t("admin:pages.about.texts.introHint")}
      />
      <FormSection title={t("admin:pages.about.optionalImage")}>
        <ImageField definition={ABOUT_IMAGE} label={t("admin:pages.about.image")} />
        <TextField
          name="image_alt"
          label={t("admin:pages.about.texts.fields.image_alt")}
          hint={t("admin:pages.about.texts.altHint")}
        />
      </FormSection>
      <FormSection title={t("admin:pages.about.texts.headings")}>
        <div className="grid gap-4 sm:grid-cols-2">
          {TITLED_SECTIONS.map((section) => (
            <TextField
              key={section}
              name={`${section}_title`}
              label={t(`admin:pages.about.texts.fields.${section}_title`)}
              placeholder={t(`site:pages.about.headings.${section}`)}
            />
          ))}
        </div>
      </FormSection>
      <SeoFields />
    </>
  );
}

export function StoryFields(): ReactNode {
  return (
    <>
      <TextField
        name="title"
        label={t("admin:pages.about.story.fields.title")}
        placeholder={t("site:pages.about.headings.story")}
      />
      <TextAreaField
        name="text"
        label={t("admin:pages.about.story.fields.text")}
        rows={14}
        hint={t("admin:pages.markdownHint")}
      />
    </>
  );
}

export function ItemFields({ kind }: { kind: ItemKind }): ReactNode {
  const description = { name: "description", label: t(`admin:pages.about.kinds.${kind}.fields.description`) };
  return (
    <>
      <TextField name="title" label={t(`admin:pages.about.kinds.${kind}.fields.title`)} required />
      {kind === "team" && <TextField name="role" label={t("admin:pages.about.role")} />}
      {kind === "figures" ? (
        <TextField {...description} required />
      ) : (
        <TextAreaField {...description} rows={3} />
      )}
      {hasImage(kind) && (
        <FormSection title={t("admin:pages.about.optionalImage")}>
          <ImageField definition={ABOUT_IMAGE} label={t("admin:pages.about.image")} />
        </FormSection>
      )}
    </>
  );
}
