import { z } from "zod";
import { textPhotosField } from "~/features/content/text-photos/store.server";
import { t } from "~/locales/translate";
import { defineForm, type EditForm } from "~/platform/forms/define-form.server";
import {
  checkbox,
  line,
  markdownRule,
  paragraphs,
  requiredTextRule,
  slugRule,
} from "~/platform/forms/fields.server";
import { PLACES, type OwnPageDraft } from "./own-page";

export function ownPageForm(): EditForm<OwnPageDraft> {
  return defineForm(
    {
      title: line().pipe(requiredTextRule(60)),
      slug: line().pipe(slugRule(80)),
      place: line().pipe(z.enum(PLACES, t("admin:rules.required"))),
      published: checkbox(),
      content: paragraphs().pipe(markdownRule(50_000).min(1, t("admin:rules.required"))),
      photos: textPhotosField(),
    },
    { label: (name) => t(`admin:ownPages.fields.${name}`) },
  );
}
