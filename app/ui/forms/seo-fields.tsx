import { useField } from "@conform-to/react";
import type { ReactNode } from "react";
import { valueList } from "~/lib/forms";
import { t } from "~/locales/translate";
import { useHydrated } from "~/ui/use-hydrated";
import { FormSection, TextAreaField, TextField } from "./fields";

const MAX_DESCRIPTION = 160;

export function SeoFields(): ReactNode {
  const [description] = useField("meta_description");
  const length = valueList(description.value)[0]?.length ?? 0;
  const counter = useHydrated()
    ? `${length}/${MAX_DESCRIPTION}`
    : t("admin:seo.atMost", { max: MAX_DESCRIPTION });
  return (
    <FormSection title={t("admin:seo.title")}>
      <TextField name="meta_title" label={t("admin:seo.metaTitle")} hint={t("admin:seo.hint")} />
      <TextAreaField name="meta_description" label={t("admin:seo.metaDescription")} rows={2} hint={counter} />
    </FormSection>
  );
}
