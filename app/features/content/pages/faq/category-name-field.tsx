import type { ReactNode } from "react";
import { t } from "~/locales/translate";
import { TextField } from "~/ui/forms/fields";

export function CategoryNameField(): ReactNode {
  return (
    <TextField
      name="name"
      label={t("admin:categories.fields.name")}
      required
      hint={t("admin:pages.faq.categories.hint")}
    />
  );
}
