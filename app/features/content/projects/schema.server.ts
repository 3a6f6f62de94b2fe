import { textPhotosField } from "~/features/content/text-photos/store.server";
import { codesIn } from "~/features/pricing/campaigns/product-lines";
import { t } from "~/locales/translate";
import { defineForm, type EditForm } from "~/platform/forms/define-form.server";
import {
  checkbox,
  line,
  markdownRule,
  paragraphs,
  requiredTextRule,
  slugRule,
  textRule,
} from "~/platform/forms/fields.server";
import type { ProjectDraft } from "./project";

const MAX_PRODUCTS = 60;

export function projectForm(): EditForm<ProjectDraft> {
  const codes = paragraphs()
    .transform(codesIn)
    .refine((all) => all.length <= MAX_PRODUCTS, t("admin:campaigns.tooManyProducts", { max: MAX_PRODUCTS }));
  return defineForm(
    {
      title: line().pipe(requiredTextRule(100)),
      slug: line().pipe(slugRule(100)),
      kind: line().pipe(textRule(40)),
      city: line().pipe(textRule(60)),
      published: checkbox(),
      story: paragraphs().pipe(markdownRule(20_000)),
      photos: textPhotosField(),
      productCodes: { name: "products", read: codes },
    },
    { label: (name) => t(`admin:projects.fields.${name}`) },
  );
}
