import { z } from "zod";
import { parseSteps, type DiscountSteps } from "~/features/sales/quotes/discounts";
import { LOST_REASONS, type Loss } from "~/features/sales/quotes/loss";
import { parsePicks } from "~/features/sales/quotes/options";
import type { Terms } from "~/features/sales/quotes/quote";
import { isDay } from "~/lib/dates";
import { parseId } from "~/lib/ids";
import { t } from "~/locales/translate";
import { defineForm, type EditForm, type Field } from "~/platform/forms/define-form.server";
import {
  checkbox,
  line,
  number,
  numberRule,
  optionalEmailRule,
  paragraphs,
  repeated,
  textRule,
} from "~/platform/forms/fields.server";
import type { FormDefinition } from "~/platform/forms/submit.server";
import type { Cancelling } from "./cancelling.server";
import type { FollowUp } from "./commands.server";
import type { Repricing } from "./offers.server";
import { planField } from "./plan-schema.server";
import type { RecordedAnswer, SendOrder } from "./sending.server";

const FOLLOW_UP_YEARS = 3;

export function termsFields(): {
  [Name in keyof Terms]: Name extends "paymentPlan" ? Field<Terms[Name]> : z.ZodType<Terms[Name]>;
} {
  return {
    validDays: number(0).pipe(numberRule(1, 365)),
    leadTime: line().pipe(textRule(200)),
    paymentTerms: paragraphs().pipe(textRule(500)),
    paymentPlan: planField(),
    remarks: paragraphs().pipe(textRule(2000)),
  };
}

export function termsForm(): EditForm<Terms> {
  return defineForm(termsFields(), { label: (name) => t(`admin:quotes.fields.${name}`) });
}

/** Blank, or an address. */
export function emailField(): z.ZodType<string> {
  return line().pipe(optionalEmailRule());
}

export function discountStepsField(): z.ZodType<DiscountSteps> {
  return line()
    .transform(parseSteps)
    .pipe(z.array(z.number(), t("admin:quotes.problems.notDiscount")));
}

export function followUpForm(): EditForm<FollowUp> {
  return defineForm(
    {
      assigneeId: { name: "assignee", read: line().transform(parseId) },
      privateNotes: paragraphs().pipe(textRule(5000)),
    },
    { label: (name) => t(`admin:quotes.fields.${name}`) },
  );
}

/** A hidden figure that says what the page showed. One that is not a number matches nothing. */
function shown(): z.ZodType<number> {
  return line().transform(Number);
}

/** Null when blank. */
export function followUpDayField(today: string): z.ZodType<string | null> {
  const last = `${Number(today.slice(0, 4)) + FOLLOW_UP_YEARS}${today.slice(4)}`;
  return line()
    .refine(
      (day) => day === "" || (isDay(day) && day >= today && day <= last),
      t("admin:followUp.badDay", { years: FOLLOW_UP_YEARS }),
    )
    .transform((day) => day || null);
}

export function sendForm(prices: Repricing, today: string): FormDefinition<SendOrder> {
  const schema = z
    .object({
      version: shown(),
      total: shown(),
      by_mail: checkbox(),
      email: emailField(),
      follow_up_on: followUpDayField(today),
      asks_day: checkbox(),
    })
    .refine((form) => !form.by_mail || form.email !== "", {
      path: ["email"],
      message: t("admin:rules.required"),
    })
    .transform((form) => ({
      version: form.version,
      totalKurus: form.total,
      mailTo: form.by_mail ? form.email : null,
      prices,
      // A blank day means no reminder only in a form that asked for one.
      followUpOn: form.follow_up_on ?? (form.asks_day ? null : undefined),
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
      picks: repeated().transform(parsePicks),
      reason: lossFields().lostReason,
    }),
  };
}

function lossFields(): { [Name in keyof Loss]: z.ZodType<Loss[Name]> } {
  return {
    lostReason: line()
      .pipe(z.enum(["", ...LOST_REASONS], t("admin:outcomes.loss.unknown")))
      .transform((reason) => reason || null),
    lostNote: paragraphs().pipe(textRule(500)),
  };
}

export function lossForm(): EditForm<Loss> {
  return defineForm(lossFields(), { label: (name) => t(`admin:outcomes.loss.${name}`) });
}

export function closeForm(): FormDefinition<{ version: number; loss: Loss }> {
  const { lostReason, lostNote } = lossFields();
  const schema = z
    .object({ version: shown(), lost_reason: lostReason, lost_note: lostNote })
    .transform((form) => ({
      version: form.version,
      loss: { lostReason: form.lost_reason, lostNote: form.lost_note },
    }));
  return { schema };
}

export function cancelForm(): FormDefinition<Cancelling> {
  const reason = paragraphs().pipe(textRule(500)).refine(Boolean, t("admin:rules.required"));
  return { schema: z.object({ version: shown(), reason }) };
}

export function confirmationForm(): FormDefinition<{ version: number }> {
  return { schema: z.object({ version: shown() }) };
}
