import type { Submission } from "@conform-to/react";
import { parseWithZod } from "@conform-to/zod/v4";
import { z } from "zod";
import { MAX_PRICE_KURUS } from "~/features/catalogue/products/field";
import { CURRENCIES, type Currency } from "~/lib/currency";
import { parseId } from "~/lib/ids";
import { formatMoney } from "~/lib/money";
import { formatNumber } from "~/lib/numbers";
import { parseMoney, splitCurrency } from "~/lib/typed-money";
import { t } from "~/locales/translate";
import { line } from "~/platform/forms/fields.server";
import { DIRECTIONS, MAX_PERCENT, ROUNDINGS, UNITS, WHOLE, type Adjustment } from "./adjustment";

export type Scope = "all" | { categoryId: number | null } | { ids: number[] };

export interface Repricing extends Adjustment {
  scope: Scope;
  /** Only the products that are listed in it. Without it an amount is in lira. */
  currency?: Currency;
}

/** Parses the GET form from the query string. `ids` are the products that its `ids` and `list` parameters select. */
export function parseRepricing(
  query: URLSearchParams,
  ids: number[],
): {
  values: Record<string, string>;
  submission: Submission<unknown, string[], Repricing>;
} {
  const names = ["scope", "ids", "list", "currency", "direction", "unit", "value", "rounding"];
  const fields = new URLSearchParams([...query].filter(([name]) => names.includes(name)));
  return {
    values: Object.fromEntries(fields),
    submission: parseWithZod(fields, { schema: repricingSchema(ids), disableAutoCoercion: true }),
  };
}

function repricingSchema(ids: number[]): z.ZodType<Repricing> {
  const badChoice = t("admin:prices.badChoice");
  return z
    .object({
      scope: line(),
      currency: line()
        .transform((value) => value || undefined)
        .pipe(z.enum(CURRENCIES, badChoice).optional()),
      direction: z.enum(DIRECTIONS, badChoice),
      unit: z.enum(UNITS, badChoice),
      value: line(),
      rounding: line().transform(Number).pipe(z.literal(ROUNDINGS, badChoice)),
    })
    .transform((form, context) => {
      const scope = scopeOf(form.scope, ids);
      const value = valueOf(form.value, form);
      if (scope && typeof value === "number") return { ...form, scope, value };
      if (!scope) context.addIssue({ code: "custom", path: ["scope"], message: badChoice });
      if (typeof value === "string") context.addIssue({ code: "custom", path: ["value"], message: value });
      return z.NEVER;
    });
}

function scopeOf(choice: string, ids: number[]): Scope | null {
  if (choice === "all") return choice;
  if (choice === "selection") return { ids };
  const categoryId = parseId(choice);
  return categoryId || choice === "none" ? { categoryId } : null;
}

/** The value in hundredths of the currency or of a percent, or the error. */
function valueOf(
  text: string,
  { direction, unit, currency = "TRY" }: Pick<Repricing, "direction" | "unit" | "currency">,
): number | string {
  if (text === "") return t("admin:rules.required");
  // Reject "%10" as an amount and "10 TL" as a percentage, instead of guessing which was meant.
  if (unit === "amount" ? text.includes("%") : splitCurrency(text).currency)
    return t("admin:prices.wrongUnit", { text });
  const parsed = parseMoney(text.replace(/^%|%$/, ""), currency);
  if ("problem" in parsed) return t(`admin:numbers.${parsed.problem}`, { text });
  const { value } = parsed;
  if (value === 0) return t("admin:prices.notPositive");
  if (unit === "amount") {
    return value > MAX_PRICE_KURUS
      ? t("admin:rules.tooBig", { max: formatMoney(MAX_PRICE_KURUS, currency) })
      : value;
  }
  if (direction === "lower" && value >= WHOLE) return t("admin:prices.wholePrice");
  return value > MAX_PERCENT ? t("admin:rules.tooBig", { max: formatNumber(MAX_PERCENT / 100) }) : value;
}
