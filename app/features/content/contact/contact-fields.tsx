import type { ReactNode } from "react";
import { t } from "~/locales/translate";
import { TextAreaField, TextField } from "~/ui/forms/fields";

export function ContactFields(): ReactNode {
  return (
    <>
      <div className="grid gap-4 sm:grid-cols-2">
        <TextField name="phone" type="tel" label={t("admin:contact.details.fields.phone")} required />
        <TextField name="whatsapp" type="tel" label={t("admin:contact.details.fields.whatsapp")} />
      </div>
      <TextField name="email" type="email" label={t("admin:contact.details.fields.email")} required />
      <TextAreaField name="address" rows={2} label={t("admin:contact.details.fields.address")} />
      <TextAreaField
        name="working_hours"
        label={t("admin:contact.details.fields.working_hours")}
        hint={t("admin:contact.details.hoursHint")}
        placeholder={t("admin:contact.details.hoursExample")}
      />
      <TextAreaField
        name="transit"
        rows={2}
        label={t("admin:contact.details.fields.transit")}
        hint={t("admin:contact.details.transitHint")}
      />
      <TextField
        name="map_location"
        label={t("admin:contact.details.fields.map_location")}
        hint={t("admin:contact.details.mapHint")}
      />
    </>
  );
}
