import { z } from "zod";
import { t } from "~/locales/translate";
import { fieldLabels } from "~/platform/forms/conflict.server";
import { line, markdownRule, paragraphs, requiredTextRule } from "~/platform/forms/fields.server";
import type { FormDefinition, StoredForm } from "~/platform/forms/submit.server";
import type { StoredSetting } from "~/platform/settings.server";
import type { PrivacyDraft } from "./commands.server";
import { privacyText, type Privacy } from "./settings.server";

export function privacyForm(): FormDefinition<PrivacyDraft> {
  const schema = z
    .object({
      title: line().pipe(requiredTextRule(120)),
      text: paragraphs().pipe(markdownRule(30_000)),
      consent_text: line().pipe(requiredTextRule(500)),
    })
    .transform(({ title, text, consent_text }) => ({ title, text, consentText: consent_text }));
  return { schema };
}

export function storedPrivacyForm({ value, version }: StoredSetting<Privacy>): StoredForm {
  const values = { title: value.title, text: privacyText(value), consent_text: value.consentText };
  return {
    baseline: { version, values },
    pictures: [],
    labels: fieldLabels(values, (name) => t(`admin:pages.privacy.fields.${name}`)),
  };
}
