import type { ReactNode } from "react";
import { t } from "~/locales/translate";
import { CheckboxField, SelectField, TextField } from "~/ui/forms/fields";
import { VideoField } from "~/ui/forms/video-field";
import { POSITIONS } from "./video-banner";

export function VideoBannerFields(): ReactNode {
  return (
    <div className="grid grid-cols-2 gap-4">
      <TextField name="title" label={t("admin:videos.fields.title")} required className="col-span-2" />
      <VideoField
        name="video"
        label={t("admin:videos.fields.video")}
        hint={t("admin:videos.videoHint")}
        required
        className="col-span-2"
      />
      <SelectField
        name="position"
        label={t("admin:videos.fields.position")}
        options={POSITIONS.map((value) => ({ value, label: t(`admin:videos.${value}`) }))}
      />
      <TextField name="sort_order" label={t("admin:videos.fields.sort_order")} type="number" min={0} />
      <CheckboxField name="is_active" label={t("admin:videos.fields.is_active")} />
    </div>
  );
}
