import type { ReactNode } from "react";
import { t } from "~/locales/translate";
import { SelectField, TextAreaField, TextField } from "~/ui/forms/fields";
import type { FaqCategory } from "./faq";

export function EntryFields({ categories }: { categories: FaqCategory[] }): ReactNode {
  return (
    <>
      <TextField name="question" label={t("admin:pages.faq.fields.question")} required />
      <TextAreaField
        name="answer"
        label={t("admin:pages.faq.fields.answer")}
        rows={7}
        required
        hint={t("admin:pages.markdownHint")}
      />
      <SelectField
        name="category_id"
        label={t("admin:pages.faq.fields.category_id")}
        options={[
          { value: "", label: t("admin:pages.faq.noCategory") },
          ...categories.map(({ id, name }) => ({ value: String(id), label: name })),
        ]}
      />
    </>
  );
}
