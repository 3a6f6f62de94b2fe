import { z } from "zod";
import type { Reader } from "@database/connection";
import type { Quote, Terms } from "~/features/sales/quotes/quote";
import { quoteTermsSetting } from "~/features/sales/quotes/settings.server";
import { parseId } from "~/lib/ids";
import { t } from "~/locales/translate";
import { fieldLabels } from "~/platform/forms/conflict.server";
import {
  checkbox,
  line,
  number,
  numberRule,
  optionalEmailRule,
  paragraphs,
  textRule,
} from "~/platform/forms/fields.server";
import type { FormDefinition, StoredForm } from "~/platform/forms/submit.server";
import type { FollowUp } from "./commands.server";
import type { Repricing } from "./offers.server";
import type { RecordedAnswer, SendOrder } from "./sending.server";

interface TermsForm {
  valid_days: number;
  lead_time: string;
  payment_terms: string;
  remarks: string;
}

export function termsFields(): { [Name in keyof TermsForm]: z.ZodType<TermsForm[Name]> } {
  return {
    valid_days: number(0).pipe(numberRule(1, 365)),
    lead_time: line().pipe(textRule(200)),
    payment_terms: paragraphs().pipe(textRule(500)),
    remarks: paragraphs().pipe(textRule(2000)),
  };
}

export function termsOf(form: TermsForm): Terms {
  const { valid_days: validDays, lead_time: leadTime, payment_terms: paymentTerms, remarks } = form;
  return { validDays, leadTime, paymentTerms, remarks };
}

export function termsValues(terms: Terms): Record<keyof TermsForm, string> {
  const { validDays, leadTime, paymentTerms, remarks } = terms;
  return { valid_days: String(validDays), lead_time: leadTime, payment_terms: paymentTerms, remarks };
}

export function termsForm(): FormDefinition<Terms> {
  return { schema: z.object(termsFields()).transform(termsOf) };
}

export async function storedTermsForm(db: Reader): Promise<StoredForm> {
  const { value, version } = await quoteTermsSetting.read(db);
  const values = termsValues(value);
  return {
    baseline: { version, values },
    pictures: [],
    labels: fieldLabels(values, (name) => t(`admin:quotes.fields.${name}`)),
  };
}

/** Blank, or an address. */
export function emailField(): z.ZodType<string> {
  return line().pipe(optionalEmailRule());
}

export function followUpForm(): FormDefinition<FollowUp> {
  const schema = z
    .object({ assignee: line().transform(parseId), private_notes: paragraphs().pipe(textRule(5000)) })
    .transform((form) => ({ assigneeId: form.assignee, privateNotes: form.private_notes }));
  return { schema };
}

export function storedFollowUpForm({ assigneeId, privateNotes, version }: Quote): StoredForm {
  const values = { assignee: String(assigneeId ?? ""), private_notes: privateNotes };
  return {
    baseline: { version, values },
    pictures: [],
    labels: fieldLabels(values, (name) => t(`admin:quotes.fields.${name}`)),
  };
}

/** A hidden figure that says what the page showed. One that is not a number matches nothing. */
function shown(): z.ZodType<number> {
  return line().transform(Number);
}

export function sendForm(prices: Repricing): FormDefinition<SendOrder> {
  const schema = z
    .object({ version: shown(), total: shown(), by_mail: checkbox(), email: emailField() })
    .refine((form) => !form.by_mail || form.email !== "", {
      path: ["email"],
      message: t("admin:rules.required"),
    })
    .transform((form) => ({
      version: form.version,
      totalKurus: form.total,
      mailTo: form.by_mail ? form.email : null,
      prices,
    }));
  return { schema };
}

export function mailForm(): FormDefinition<{ email: string }> {
  return { schema: z.object({ email: emailField().refine(Boolean, t("admin:rules.required")) }) };
}

export function answerForm(): FormDefinition<RecordedAnswer> {
  return {
    schema: z.object({
      version: shown(),
      answer: line().pipe(z.enum(["accepted", "declined"], t("admin:rules.required"))),
      note: paragraphs().pipe(textRule(2000)),
    }),
  };
}

export function confirmationForm(): FormDefinition<{ version: number }> {
  return { schema: z.object({ version: shown() }) };
}
