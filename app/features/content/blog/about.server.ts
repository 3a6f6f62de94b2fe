import { z } from "zod";
import { t } from "~/locales/translate";
import { defineForm, type EditForm } from "~/platform/forms/define-form.server";
import { paragraphs, requiredTextRule } from "~/platform/forms/fields.server";
import { defineSetting } from "~/platform/settings.server";

const blog = z.object({ about: z.string().default(() => t("site:blog.defaultAbout")) });
type BlogTexts = z.output<typeof blog>;

export const blogSetting = defineSetting("blog", blog, { texts: ["about"] });

export function aboutForm(): EditForm<BlogTexts> {
  return defineForm(
    {
      about: paragraphs().pipe(requiredTextRule(500)),
    },
    { label: () => t("admin:blog.about.field") },
  );
}
