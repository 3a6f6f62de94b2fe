import { z } from "zod";
import type { Reader } from "@database/connection";
import { isPhone } from "~/lib/phone.server";
import { t } from "~/locales/translate";
import { fieldLabels } from "~/platform/forms/conflict.server";
import { checkbox, line, paragraphs, textRule } from "~/platform/forms/fields.server";
import type { FormDefinition, StoredForm } from "~/platform/forms/submit.server";
import { chatSetting, type ChatSettings } from "./settings.server";

export function chatForm(): FormDefinition<ChatSettings> {
  const schema = z
    .object({
      is_active: checkbox(),
      phone_number: line()
        .pipe(textRule(30))
        .refine((text) => text === "" || isPhone(text), t("admin:contact.badPhone")),
      default_message: paragraphs().pipe(textRule(300)),
      working_hours: line().pipe(textRule(100)),
    })
    .transform((form) => ({
      isActive: form.is_active,
      phoneNumber: form.phone_number,
      defaultMessage: form.default_message,
      workingHours: form.working_hours,
    }));
  return { schema };
}

export async function storedChatForm(db: Reader): Promise<StoredForm> {
  const { value, version } = await chatSetting.read(db);
  const values = {
    is_active: value.isActive ? "on" : "",
    phone_number: value.phoneNumber,
    default_message: value.defaultMessage,
    working_hours: value.workingHours,
  };
  return {
    baseline: { version, values },
    pictures: [],
    labels: fieldLabels(values, (name) => t(`admin:contact.chat.fields.${name}`)),
  };
}
