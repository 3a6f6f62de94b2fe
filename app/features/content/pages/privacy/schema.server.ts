import { t } from "~/locales/translate";
import { defineForm, type EditForm } from "~/platform/forms/define-form.server";
import { line, markdownRule, paragraphs, requiredTextRule } from "~/platform/forms/fields.server";
import type { PrivacyDraft } from "./commands.server";

export function privacyForm(): EditForm<PrivacyDraft> {
  return defineForm(
    {
      title: line().pipe(requiredTextRule(120)),
      text: paragraphs().pipe(markdownRule(30_000)),
      consentText: line().pipe(requiredTextRule(500)),
    },
    { label: (name) => t(`admin:pages.privacy.fields.${name}`) },
  );
}
