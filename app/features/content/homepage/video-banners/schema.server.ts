import { z } from "zod";
import { oneOf } from "~/lib/collections";
import { t } from "~/locales/translate";
import { fieldLabels } from "~/platform/forms/conflict.server";
import { checkbox, line, number, numberRule, textRule } from "~/platform/forms/fields.server";
import type { FormDefinition, StoredForm } from "~/platform/forms/submit.server";
import { POSITIONS, type VideoBanner, type VideoBannerDraft } from "./video-banner";

export function videoBannerForm(): FormDefinition<VideoBannerDraft> {
  const schema = z
    .object({
      title: line().pipe(textRule(80).min(1, t("admin:videos.titleRequired"))),
      video: line().pipe(z.string().min(1, t("admin:videos.videoRequired"))),
      position: line().transform((value) => oneOf(POSITIONS, value) ?? "left"),
      sort_order: number(0).pipe(numberRule(0, 9999).nullable()),
      is_active: checkbox(),
    })
    .transform(({ sort_order, is_active, ...form }) => ({
      ...form,
      sortOrder: sort_order ?? 0,
      active: is_active,
    }));
  return { schema, video: "video" };
}

export function storedVideoBannerForm({
  title,
  video,
  position,
  sortOrder,
  active,
  version,
}: VideoBanner): StoredForm {
  const values = { title, video, position, sort_order: String(sortOrder), is_active: active ? "on" : "" };
  return {
    baseline: { version, values },
    pictures: [],
    labels: fieldLabels(values, (name) => t(`admin:videos.fields.${name}`)),
  };
}
