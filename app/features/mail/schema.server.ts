import { z } from "zod";
import { isEmail, normalizeEmail } from "~/lib/email";
import { t } from "~/locales/translate";
import { defineForm, type EditForm } from "~/platform/forms/define-form.server";
import { emailRule, line, paragraphs, requiredTextRule, textRule } from "~/platform/forms/fields.server";
import type { FormDefinition } from "~/platform/forms/submit.server";

const MAX_RECIPIENTS = 10;

export function recipientsForm(): EditForm<{ alertRecipients: string[] }> {
  const recipients = paragraphs()
    .pipe(textRule(2000))
    .transform((text) => [...new Set(text.split(/[\s,;]+/).map(normalizeEmail))].filter(Boolean))
    .superRefine((addresses, context) => {
      const wrong = addresses.find((address) => !isEmail(address));
      if (wrong) context.addIssue(t("admin:mail.recipients.invalid", { address: wrong }));
      if (addresses.length > MAX_RECIPIENTS)
        context.addIssue(t("admin:mail.recipients.tooMany", { max: MAX_RECIPIENTS }));
    });
  return defineForm(
    {
      alertRecipients: { name: "recipients", read: recipients },
    },
    { label: () => t("admin:mail.recipients.field") },
  );
}

export function testForm(): FormDefinition<{ email: string }> {
  const email = line().pipe(requiredTextRule(254)).pipe(emailRule());
  return { schema: z.object({ email }) };
}
