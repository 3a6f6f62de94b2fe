import { oneOf } from "~/lib/collections";
import { t } from "~/locales/translate";
import { defineForm, image, type EditForm } from "~/platform/forms/define-form.server";
import { line, markdownRule, paragraphs, requiredTextRule, textRule } from "~/platform/forms/fields.server";
import { found } from "~/platform/replies.server";
import { ABOUT_IMAGE, hasImage, ITEM_KINDS, type ItemDraft, type ItemKind } from "./about";
import type { AboutTexts, Story } from "./settings.server";

export function kindParam(params: { kind: string }): ItemKind {
  return found(oneOf(ITEM_KINDS, params.kind));
}

export function textsForm(): EditForm<AboutTexts> {
  const title = line().pipe(textRule(80));
  return defineForm(
    {
      heading: line().pipe(textRule(120)),
      intro: paragraphs().pipe(textRule(600)),
      imageId: image(ABOUT_IMAGE),
      imageAlt: line().pipe(textRule(200)),
      valuesTitle: title,
      teamTitle: title,
      certificatesTitle: title,
      closingTitle: title,
      metaTitle: line().pipe(textRule(120)),
      metaDescription: line().pipe(textRule(160)),
    },
    { label: (name) => t(`admin:pages.about.texts.fields.${name}`) },
  );
}

export function storyForm(): EditForm<Story> {
  return defineForm(
    {
      title: line().pipe(textRule(80)),
      text: paragraphs().pipe(markdownRule(10_000)),
    },
    { label: (name) => t(`admin:pages.about.story.fields.${name}`) },
  );
}

export function itemForm(kind: ItemKind): EditForm<ItemDraft> {
  const isFigure = kind === "figures";
  return defineForm(
    {
      title: line().pipe(requiredTextRule(isFigure ? 12 : 80)),
      role: kind === "team" ? line().pipe(textRule(80)) : line().transform(() => ""),
      description: isFigure ? line().pipe(requiredTextRule(60)) : paragraphs().pipe(textRule(400)),
      imageId: hasImage(kind)
        ? image(ABOUT_IMAGE)
        : { name: "image" as const, read: line().transform((): string | null => null) },
    },
    {
      label: (name) =>
        t(
          name === "role" || name === "image"
            ? `admin:pages.about.${name}`
            : `admin:pages.about.kinds.${kind}.fields.${name}`,
        ),
    },
  );
}
