import { t } from "~/locales/translate";
import { defineForm, image, type EditForm } from "~/platform/forms/define-form.server";
import { checkbox, line, linkRule, textRule, webAddressRule } from "~/platform/forms/fields.server";
import { SLIDE_IMAGE, type SlideDraft } from "./slide";

export function slideForm(): EditForm<SlideDraft> {
  return defineForm(
    {
      title: line().pipe(textRule(80).min(1, t("admin:slides.titleRequired"))),
      description: line().pipe(textRule(140)),
      imageId: image(SLIDE_IMAGE),
      imageUrl: line().pipe(webAddressRule()),
      linkUrl: line().pipe(linkRule()),
      linkText: line().pipe(textRule(40)),
      active: { name: "is_active", read: checkbox() },
    },
    {
      label: (name) => t(`admin:slides.fields.${name}`),
      checks: [
        {
          test: (slide) => Boolean(slide.imageId || slide.imageUrl),
          path: ["image"],
          error: t("admin:slides.imageRequired"),
          when: () => true,
        },
      ],
    },
  );
}
