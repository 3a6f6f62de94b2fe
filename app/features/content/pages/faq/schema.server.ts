import { z } from "zod";
import { parseId } from "~/lib/ids";
import { t } from "~/locales/translate";
import { fieldLabels } from "~/platform/forms/conflict.server";
import { line, markdownRule, paragraphs, requiredTextRule } from "~/platform/forms/fields.server";
import type { FormDefinition, StoredForm } from "~/platform/forms/submit.server";
import type { EntryDraft, FaqCategory, FaqEntry } from "./faq";

export function entryForm(): FormDefinition<EntryDraft> {
  const schema = z
    .object({
      question: line().pipe(requiredTextRule(200)),
      answer: paragraphs().pipe(markdownRule(4000).min(1, t("admin:rules.required"))),
      category_id: line(),
    })
    .transform(({ question, answer, category_id }) => ({
      question,
      answer,
      categoryId: parseId(category_id),
    }));
  return { schema };
}

export function storedEntryForm({ question, answer, categoryId, version }: FaqEntry): StoredForm {
  const values = { question, answer, category_id: String(categoryId ?? "") };
  return {
    baseline: { version, values },
    pictures: [],
    labels: fieldLabels(values, (name) => t(`admin:pages.faq.fields.${name}`)),
  };
}

export function faqCategoryForm(): FormDefinition<{ name: string }> {
  return { schema: z.object({ name: line().pipe(requiredTextRule(40)) }) };
}

export function storedFaqCategoryForm({ name, version }: FaqCategory): StoredForm {
  return {
    baseline: { version, values: { name } },
    pictures: [],
    labels: { name: t("admin:categories.fields.name") },
  };
}
