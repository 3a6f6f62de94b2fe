import { isPhone } from "~/lib/phone.server";
import { t } from "~/locales/translate";
import { defineForm, type EditForm } from "~/platform/forms/define-form.server";
import { checkbox, line, paragraphs, textRule } from "~/platform/forms/fields.server";
import type { ChatSettings } from "./settings.server";

export function chatForm(): EditForm<ChatSettings> {
  return defineForm(
    {
      isActive: checkbox(),
      phoneNumber: line()
        .pipe(textRule(30))
        .refine((text) => text === "" || isPhone(text), t("admin:contact.badPhone")),
      defaultMessage: paragraphs().pipe(textRule(300)),
      workingHours: line().pipe(textRule(100)),
    },
    { label: (name) => t(`admin:contact.chat.fields.${name}`) },
  );
}
