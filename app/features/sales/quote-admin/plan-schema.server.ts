import { z } from "zod";
import { REST_DUES, type PaymentPlan } from "~/features/sales/quotes/payment-plan";
import type { FormValues } from "~/lib/forms";
import { t } from "~/locales/translate";
import type { Field } from "~/platform/forms/define-form.server";
import { checkbox, line, number, numberRule } from "~/platform/forms/fields.server";

const USUAL: PaymentPlan = { depositPercent: 50, rest: "beforeDelivery", days: 30 };
const MAX_DAYS = 365;

/** Its inputs are one row, so that an edit conflict keeps or takes the plan whole. A hidden input is not checked. */
export function planField(): Field<PaymentPlan | null> {
  const inputs = z.object({ on: checkbox(), deposit: line(), rest: line(), days: line() });
  const rules = z.object({
    deposit: number(0).pipe(numberRule(0, 100)),
    rest: z.enum(REST_DUES, t("admin:rules.required")),
    days: number(0).pipe(numberRule(1, MAX_DAYS).nullable()),
  });
  const row = inputs
    .transform(({ on, deposit, rest, days }) =>
      on ? { deposit, rest, days: rest === "afterDelivery" ? days : "" } : null,
    )
    .transform((typed, context): PaymentPlan | null => {
      if (!typed) return null;
      const { data, error } = rules.safeParse(typed);
      for (const { message, path } of error?.issues ?? [])
        context.addIssue({ code: "custom", message, path });
      if (data?.rest === "afterDelivery" && data.days === null)
        context.addIssue({ code: "custom", message: t("admin:rules.required"), path: ["days"] });
      return data ? { depositPercent: data.deposit, rest: data.rest, days: data.days ?? 0 } : null;
    });
  return {
    read: z
      .array(row, t("errors.unreadable"))
      .max(1, t("errors.unreadable"))
      .prefault([])
      .transform(([plan]) => plan ?? null),
    show(plan: PaymentPlan | null): FormValues[] {
      const { depositPercent, rest, days } = plan ?? USUAL;
      return [
        { on: plan ? "on" : "", deposit: String(depositPercent), rest, days: String(days || USUAL.days) },
      ];
    },
  };
}
