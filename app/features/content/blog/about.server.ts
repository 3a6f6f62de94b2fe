import { z } from "zod";
import { t } from "~/locales/translate";
import { paragraphs, requiredTextRule } from "~/platform/forms/fields.server";
import type { FormDefinition, StoredForm } from "~/platform/forms/submit.server";
import { defineSetting, type StoredSetting } from "~/platform/settings.server";

const blog = z.object({ about: z.string().default(() => t("site:blog.defaultAbout")) });
type BlogTexts = z.output<typeof blog>;

export const blogSetting = defineSetting("blog", blog);

export function aboutForm(): FormDefinition<BlogTexts> {
  return { schema: z.object({ about: paragraphs().pipe(requiredTextRule(500)) }) };
}

export function storedAboutForm({ value, version }: StoredSetting<BlogTexts>): StoredForm {
  return {
    baseline: { version, values: value },
    pictures: [],
    labels: { about: t("admin:blog.about.field") },
  };
}
