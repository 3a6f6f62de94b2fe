import { z } from "zod";
import { href } from "~/lib/href";
import { t } from "~/locales/translate";
import { fieldLabels } from "~/platform/forms/conflict.server";
import { line, linkRule, textRule } from "~/platform/forms/fields.server";
import type { FormDefinition, StoredForm } from "~/platform/forms/submit.server";
import { defineSetting, type StoredSetting } from "~/platform/settings.server";

const content = z.object({
  hero_title: z.string().default(() => t("site:defaults.heroTitle")),
  hero_subtitle: z.string().default(() => t("site:defaults.heroText")),
  hero_cta_text: z.string().default(() => t("site:exploreProducts")),
  hero_cta_link: z.string().default(href("/products")),
  meta_title: z.string().default(""),
  meta_description: z.string().default(""),
});

/** Keyed like its form, which edits all of it. */
export type HomeContent = z.output<typeof content>;

export const homeContent = defineSetting("homepage", content);

export function homeContentForm(): FormDefinition<HomeContent> {
  const schema = z.object({
    hero_title: line().pipe(textRule(80)),
    hero_subtitle: line().pipe(textRule(140)),
    hero_cta_text: line().pipe(textRule(40)),
    hero_cta_link: line().pipe(linkRule()),
    meta_title: line().pipe(textRule(120)),
    meta_description: line().pipe(textRule(160)),
  });
  return { schema };
}

export function storedHomeContentForm({ value: values, version }: StoredSetting<HomeContent>): StoredForm {
  return {
    baseline: { version, values },
    pictures: [],
    labels: fieldLabels(values, (name) => t(`admin:homepage.fields.${name}`)),
  };
}
