import { parseId } from "~/lib/ids";
import { t } from "~/locales/translate";
import { defineForm, type EditForm } from "~/platform/forms/define-form.server";
import { line, markdownRule, paragraphs, requiredTextRule } from "~/platform/forms/fields.server";
import type { EntryDraft } from "./faq";

export function entryForm(): EditForm<EntryDraft> {
  return defineForm(
    {
      question: line().pipe(requiredTextRule(200)),
      answer: paragraphs().pipe(markdownRule(4000).min(1, t("admin:rules.required"))),
      categoryId: line().transform(parseId),
    },
    { label: (name) => t(`admin:pages.faq.fields.${name}`) },
  );
}

export function faqCategoryForm(): EditForm<{ name: string }> {
  return defineForm(
    {
      name: line().pipe(requiredTextRule(40)),
    },
    { label: () => t("admin:categories.fields.name") },
  );
}
