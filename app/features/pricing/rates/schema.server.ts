import type { Submission } from "@conform-to/react";
import { parseWithZod } from "@conform-to/zod/v4";
import { z } from "zod";
import { oneOf } from "~/lib/collections";
import { FOREIGN_CURRENCIES, type ForeignCurrency } from "~/lib/currency";
import { RATE_SCALE, type Rate } from "~/lib/exchange";
import { splitCurrency } from "~/lib/typed-money";
import { t } from "~/locales/translate";
import { defineForm, type EditForm } from "~/platform/forms/define-form.server";
import { checkbox, line, number, numberRule } from "~/platform/forms/fields.server";
import { found } from "~/platform/replies.server";
import { MAX_DRIFT_PERCENT, RATE_ROUNDINGS } from "./rate";
import type { BankWatch } from "./settings.server";

/** Null unless it is above 0 and below 10,000. A rate has no thousands, so either separator is the decimal one. */
export function parseRate(text: string): number | null {
  const { amount, currency } = splitCurrency(text);
  if (!/^\d{1,4}([.,]\d{1,4})?$/.test(amount) || (currency ?? "TRY") !== "TRY") return null;
  return Math.round(Number(amount.replace(",", ".")) * RATE_SCALE) || null;
}

/** The preview's GET form, which the post that applies it repeats in its address. */
export function parseRateForm(query: URLSearchParams): Submission<unknown, string[], Rate> {
  const schema = z
    .object({
      value: line()
        .transform(parseRate)
        .pipe(z.number(t("admin:rates.badRate"))),
      rounding: line()
        .transform(Number)
        .pipe(z.literal(RATE_ROUNDINGS, t("admin:prices.badChoice"))),
    })
    .transform(({ value, rounding }) => ({ value, stepKurus: Math.max(1, rounding * 100) }));
  return parseWithZod(query, { schema, disableAutoCoercion: true });
}

export function bankForm(): EditForm<BankWatch> {
  return defineForm(
    {
      isOn: checkbox(),
      driftPercent: number(1).pipe(numberRule(0.1, MAX_DRIFT_PERCENT)),
      isApplied: checkbox(),
    },
    {
      label: (name) => t(`admin:rates.bank.fields.${name}`),
      checks: [
        {
          test: ({ isOn, isApplied }) => isOn || !isApplied,
          path: ["is_applied"],
          error: t("admin:rates.bank.needsOn"),
        },
      ],
    },
  );
}

export function currencyParam({ currency }: { currency: string }): ForeignCurrency {
  return found(oneOf(FOREIGN_CURRENCIES, currency));
}
