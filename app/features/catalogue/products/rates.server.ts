import type { Reader } from "@database/connection";
import type { Currency } from "~/lib/currency";
import { hasRate, type Rates } from "~/lib/exchange";
import { t } from "~/locales/translate";
import { Refusal } from "~/platform/refusal";

/** The list rates that stand.   */
export async function readRates(db: Reader): Promise<Rates> {
  const rows = await db
    .selectFrom("rates")
    .select(["currency", "value", "stepKurus"])
    .where("id", "in", (rates) =>
      rates
        .selectFrom("rates")
        .select(({ fn }) => fn.max("id").as("id"))
        .groupBy("currency"),
    )
    .execute();
  return Object.fromEntries(rows.map(({ currency, ...rate }) => [currency, rate]));
}

export function missingRate(currency: Currency): string {
  return t("admin:rates.missing", { currency });
}

export function assertRate(rates: Rates, currency: Currency, field?: string): void {
  if (!hasRate(rates, currency)) throw new Refusal(missingRate(currency), { field });
}
