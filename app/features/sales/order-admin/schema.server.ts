import { z } from "zod";
import { STAGES, type Stage } from "~/features/sales/quotes/order";
import type { Currency } from "~/lib/currency";
import { isDay } from "~/lib/dates";
import { formatterIn } from "~/lib/money";
import { t } from "~/locales/translate";
import { defineForm, type EditForm } from "~/platform/forms/define-form.server";
import { checkbox, line, money, numberRule, textRule } from "~/platform/forms/fields.server";
import type { FormDefinition } from "~/platform/forms/submit.server";
import type { Move } from "./commands.server";
import type { PaymentDraft } from "./payments.server";

const MAX_PAYMENT_KURUS = 2_000_000_000_00;
const YEARS = { first: 2020, last: 2099 };

/** Null when blank. With `today`, it may not be later. */
function dayField(today?: string): z.ZodType<string | null> {
  return line()
    .superRefine((text, context) => {
      if (text === "") return;
      const year = Number(text.slice(0, 4));
      if (!isDay(text) || year < YEARS.first || year > YEARS.last)
        context.addIssue(t("admin:orders.refused.badDay", YEARS));
      else if (today && text > today) context.addIssue(t("admin:orders.refused.futureDay"));
    })
    .transform((text) => text || null);
}

function stageField(): z.ZodType<Stage | null> {
  return line()
    .pipe(z.enum(["", ...STAGES], t("errors.unreadable")))
    .transform((stage) => stage || null);
}

export function paymentForm(today: string, currency: Currency): EditForm<PaymentDraft> {
  return defineForm(
    {
      kind: line().pipe(z.enum(["payment", "refund"], t("admin:rules.required"))),
      kurus: {
        name: "amount",
        read: money(currency).pipe(numberRule(1, MAX_PAYMENT_KURUS, formatterIn(currency))),
      },
      paidOn: dayField(today).pipe(z.string(t("admin:rules.required"))),
      note: line().pipe(textRule(200)),
      isExcess: checkbox(),
    },
    { label: (name) => t(`admin:orders.payment.fields.${name}`) },
  );
}

export function moveForm(today: string): FormDefinition<Move> {
  const schema = z
    .object({
      stage: stageField(),
      shown_stage: stageField(),
      expected_on: dayField(),
      shown_expected_on: dayField(),
      delivered_on: line(),
      shown_delivered_on: dayField(),
    })
    .transform((form, context): Move => {
      // The day of delivery is hidden at any other stage, so it is not checked there.
      const typed = form.stage === "delivered" ? form.delivered_on : "";
      const { data: deliveredOn = null, error } = dayField(today).safeParse(typed);
      for (const { message } of error?.issues ?? [])
        context.addIssue({ code: "custom", message, path: ["delivered_on"] });
      return {
        from: form.shown_stage,
        to: form.stage,
        expectedOn: { from: form.shown_expected_on, to: form.expected_on },
        deliveredOn: { from: form.shown_delivered_on, to: deliveredOn },
      };
    });
  return { schema };
}
