import { z } from "zod";
import { href } from "~/lib/href";
import { t } from "~/locales/translate";
import { defineForm, type EditForm } from "~/platform/forms/define-form.server";
import { line, linkRule, textRule } from "~/platform/forms/fields.server";
import { defineSetting } from "~/platform/settings.server";

const content = z.object({
  hero_title: z.string().default(() => t("site:defaults.heroTitle")),
  hero_subtitle: z.string().default(() => t("site:defaults.heroText")),
  hero_cta_text: z.string().default(() => t("site:exploreProducts")),
  hero_cta_link: z.string().default(href("/products")),
  meta_title: z.string().default(""),
  meta_description: z.string().default(""),
});

/** The keys are the form's input names. */
export type HomeContent = z.output<typeof content>;

export const homeContent = defineSetting("homepage", content, {
  texts: ["hero_title", "hero_subtitle", "hero_cta_text", "meta_title", "meta_description"],
});

export function homeContentForm(): EditForm<HomeContent> {
  return defineForm(
    {
      hero_title: line().pipe(textRule(80)),
      hero_subtitle: line().pipe(textRule(140)),
      hero_cta_text: line().pipe(textRule(40)),
      hero_cta_link: line().pipe(linkRule()),
      meta_title: line().pipe(textRule(120)),
      meta_description: line().pipe(textRule(160)),
    },
    { label: (name) => t(`admin:homepage.fields.${name}`) },
  );
}
