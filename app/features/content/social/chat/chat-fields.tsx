import type { ReactNode } from "react";
import { t } from "~/locales/translate";
import { CheckboxField, TextAreaField, TextField } from "~/ui/forms/fields";

export function ChatFields(): ReactNode {
  return (
    <>
      <CheckboxField name="is_active" label={t("admin:contact.chat.fields.is_active")} />
      <TextField
        name="phone_number"
        type="tel"
        label={t("admin:contact.chat.fields.phone_number")}
        hint={t("admin:contact.chat.phoneHint")}
      />
      <TextAreaField
        name="default_message"
        rows={3}
        label={t("admin:contact.chat.fields.default_message")}
        hint={t("admin:contact.chat.messageHint")}
      />
      <TextField name="working_hours" label={t("admin:contact.chat.fields.working_hours")} />
    </>
  );
}
