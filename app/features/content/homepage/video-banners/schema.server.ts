import { z } from "zod";
import { oneOf } from "~/lib/collections";
import { t } from "~/locales/translate";
import { defineForm, type EditForm } from "~/platform/forms/define-form.server";
import { checkbox, line, number, numberRule, textRule } from "~/platform/forms/fields.server";
import { POSITIONS, type VideoBannerDraft } from "./video-banner";

export function videoBannerForm(): EditForm<VideoBannerDraft> {
  return defineForm(
    {
      title: line().pipe(textRule(80).min(1, t("admin:videos.titleRequired"))),
      video: {
        read: line().pipe(z.string().min(1, t("admin:videos.videoRequired"))),
        file: { name: "video", kind: "video", max: 1 },
      },
      position: line().transform((value) => oneOf(POSITIONS, value) ?? "left"),
      sortOrder: number(0)
        .pipe(numberRule(0, 9999).nullable())
        .transform((order) => order ?? 0),
      active: { name: "is_active", read: checkbox() },
    },
    { label: (name) => t(`admin:videos.fields.${name}`) },
  );
}
