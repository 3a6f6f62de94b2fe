import { z } from "zod";
import type { Reader } from "@database/connection";
import { isEmail, normalizeEmail } from "~/lib/email";
import { t } from "~/locales/translate";
import { emailRule, line, paragraphs, requiredTextRule, textRule } from "~/platform/forms/fields.server";
import type { FormDefinition, StoredForm } from "~/platform/forms/submit.server";
import { mailSetting } from "./settings.server";

const MAX_RECIPIENTS = 10;

export function recipientsForm(): FormDefinition<{ alertRecipients: string[] }> {
  const recipients = paragraphs()
    .pipe(textRule(2000))
    .transform((text) => [...new Set(text.split(/[\s,;]+/).map(normalizeEmail))].filter(Boolean))
    .superRefine((addresses, context) => {
      const wrong = addresses.find((address) => !isEmail(address));
      if (wrong) context.addIssue(t("admin:mail.recipients.invalid", { address: wrong }));
      if (addresses.length > MAX_RECIPIENTS)
        context.addIssue(t("admin:mail.recipients.tooMany", { max: MAX_RECIPIENTS }));
    });
  return { schema: z.object({ recipients }).transform((form) => ({ alertRecipients: form.recipients })) };
}

export async function storedRecipientsForm(db: Reader): Promise<StoredForm> {
  const { value, version } = await mailSetting.read(db);
  return {
    baseline: { version, values: { recipients: value.alertRecipients.join("\n") } },
    pictures: [],
    labels: { recipients: t("admin:mail.recipients.field") },
  };
}

export function testForm(): FormDefinition<{ email: string }> {
  const email = line().pipe(requiredTextRule(254)).pipe(emailRule());
  return { schema: z.object({ email }) };
}
