import type { ReactNode } from "react";
import { t } from "~/locales/translate";
import { TextField } from "~/ui/forms/fields";

export function FinishFields(): ReactNode {
  return (
    <div className="grid grid-cols-[minmax(0,1fr)_6rem] gap-4">
      <TextField name="name" label={t("admin:finishes.fields.name")} required />
      <TextField name="swatch" label={t("admin:finishes.fields.swatch")} type="color" />
    </div>
  );
}
