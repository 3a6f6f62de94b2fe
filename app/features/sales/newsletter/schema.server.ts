import { z } from "zod";
import { t } from "~/locales/translate";
import { checkbox, emailRule, line, textRule } from "~/platform/forms/fields.server";
import type { FormDefinition } from "~/platform/forms/submit.server";
import type { VisitorFormDefinition } from "~/platform/forms/visitor-form.server";
import {
  UNSUBSCRIBE_FORM,
  MAX_NAME_LENGTH,
  MAX_NOTE_LENGTH,
  NEWSLETTER_FORM,
  type Subscription,
} from "./subscriber";

export function subscriptionForm(): VisitorFormDefinition<Subscription> {
  return {
    name: NEWSLETTER_FORM,
    failure: t("site:newsletter.failed"),
    schema: z.object({
      email: line().pipe(emailRule()),
      name: line().pipe(
        textRule(MAX_NAME_LENGTH).refine((name) => name.length !== 1, t("site:newsletter.shortName")),
      ),
      consent: checkbox().refine(Boolean, t("site:form.consentRequired")),
    }),
  };
}

export function unsubscribeForm(): VisitorFormDefinition<{ email: string }> {
  return {
    name: UNSUBSCRIBE_FORM,
    failure: t("site:newsletter.leaving.failed"),
    schema: z.object({ email: line().pipe(emailRule()) }),
  };
}

export function reactivationForm(): FormDefinition<{ note: string }> {
  return { schema: z.object({ note: line().pipe(textRule(MAX_NOTE_LENGTH)) }) };
}
