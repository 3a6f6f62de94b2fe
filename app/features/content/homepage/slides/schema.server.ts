import { z } from "zod";
import { t } from "~/locales/translate";
import { fieldLabels } from "~/platform/forms/conflict.server";
import { checkbox, line, linkRule, textRule, webAddressRule } from "~/platform/forms/fields.server";
import type { FormDefinition, StoredForm } from "~/platform/forms/submit.server";
import { SLIDE_IMAGE, type Slide, type SlideDraft } from "./slide";

export function slideForm(): FormDefinition<SlideDraft> {
  const schema = z
    .object({
      title: line().pipe(textRule(80).min(1, t("admin:slides.titleRequired"))),
      description: line().pipe(textRule(140)),
      image: line(),
      image_url: line().pipe(webAddressRule()),
      link_url: line().pipe(linkRule()),
      link_text: line().pipe(textRule(40)),
      is_active: checkbox(),
    })
    .refine((form) => Boolean(form.image || form.image_url), {
      path: ["image"],
      error: t("admin:slides.imageRequired"),
      when: () => true,
    })
    .transform((form) => ({
      title: form.title,
      description: form.description,
      imageId: form.image || null,
      imageUrl: form.image_url,
      linkUrl: form.link_url,
      linkText: form.link_text,
      active: form.is_active,
    }));
  return { schema, images: SLIDE_IMAGE };
}

export function storedSlideForm(slide: Slide): StoredForm {
  const values = {
    title: slide.title,
    description: slide.description,
    image: slide.picture?.id ?? "",
    image_url: slide.imageUrl,
    link_url: slide.linkUrl,
    link_text: slide.linkText,
    is_active: slide.active ? "on" : "",
  };
  return {
    baseline: { version: slide.version, values },
    pictures: slide.picture ? [slide.picture] : [],
    labels: fieldLabels(values, (name) => t(`admin:slides.fields.${name}`)),
  };
}
