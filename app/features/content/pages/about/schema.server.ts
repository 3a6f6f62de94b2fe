import { z } from "zod";
import { oneOf } from "~/lib/collections";
import type { Picture } from "~/lib/picture";
import { t } from "~/locales/translate";
import { fieldLabels } from "~/platform/forms/conflict.server";
import { line, markdownRule, paragraphs, requiredTextRule, textRule } from "~/platform/forms/fields.server";
import type { FormDefinition, StoredForm } from "~/platform/forms/submit.server";
import { found } from "~/platform/replies.server";
import type { StoredSetting } from "~/platform/settings.server";
import { ABOUT_IMAGE, hasImage, ITEM_KINDS, type AboutItem, type ItemDraft, type ItemKind } from "./about";
import type { AboutTexts, Story } from "./settings.server";

export function kindParam(params: { kind: string }): ItemKind {
  return found(oneOf(ITEM_KINDS, params.kind));
}

export function textsForm(): FormDefinition<AboutTexts> {
  const title = line().pipe(textRule(80));
  const schema = z
    .object({
      heading: line().pipe(textRule(120)),
      intro: paragraphs().pipe(textRule(600)),
      image: line(),
      image_alt: line().pipe(textRule(200)),
      values_title: title,
      team_title: title,
      certificates_title: title,
      closing_title: title,
      meta_title: line().pipe(textRule(120)),
      meta_description: line().pipe(textRule(160)),
    })
    .transform((form) => ({
      heading: form.heading,
      intro: form.intro,
      imageId: form.image || null,
      imageAlt: form.image_alt,
      valuesTitle: form.values_title,
      teamTitle: form.team_title,
      certificatesTitle: form.certificates_title,
      closingTitle: form.closing_title,
      metaTitle: form.meta_title,
      metaDescription: form.meta_description,
    }));
  return { schema, images: ABOUT_IMAGE };
}

export function storedTextsForm(
  { value, version }: StoredSetting<AboutTexts>,
  picture: Picture | null,
): StoredForm {
  const values = {
    heading: value.heading,
    intro: value.intro,
    image: value.imageId ?? "",
    image_alt: value.imageAlt,
    values_title: value.valuesTitle,
    team_title: value.teamTitle,
    certificates_title: value.certificatesTitle,
    closing_title: value.closingTitle,
    meta_title: value.metaTitle,
    meta_description: value.metaDescription,
  };
  return {
    baseline: { version, values },
    pictures: picture ? [picture] : [],
    labels: fieldLabels(values, (name) => t(`admin:pages.about.texts.fields.${name}`)),
  };
}

export function storyForm(): FormDefinition<Story> {
  return {
    schema: z.object({ title: line().pipe(textRule(80)), text: paragraphs().pipe(markdownRule(10_000)) }),
  };
}

export function storedStoryForm({ value, version }: StoredSetting<Story>): StoredForm {
  return {
    baseline: { version, values: value },
    pictures: [],
    labels: fieldLabels(value, (name) => t(`admin:pages.about.story.fields.${name}`)),
  };
}

export function itemForm(kind: ItemKind): FormDefinition<ItemDraft> {
  const isFigure = kind === "figures";
  const schema = z
    .object({
      title: line().pipe(requiredTextRule(isFigure ? 12 : 80)),
      role: line().pipe(textRule(80)),
      description: isFigure ? line().pipe(requiredTextRule(60)) : paragraphs().pipe(textRule(400)),
      image: line(),
    })
    .transform(({ title, role, description, image }) => ({
      title,
      role: kind === "team" ? role : "",
      description,
      imageId: (hasImage(kind) && image) || null,
    }));
  return { schema, images: hasImage(kind) ? ABOUT_IMAGE : undefined };
}

export function storedItemForm(item: AboutItem): StoredForm {
  const values = {
    title: item.title,
    role: item.role,
    description: item.description,
    image: item.imageId ?? "",
  };
  return {
    baseline: { version: item.version, values },
    pictures: item.picture ? [item.picture] : [],
    labels: fieldLabels(values, (name) =>
      t(
        name === "role" || name === "image"
          ? `admin:pages.about.${name}`
          : `admin:pages.about.kinds.${item.kind}.fields.${name}`,
      ),
    ),
  };
}
