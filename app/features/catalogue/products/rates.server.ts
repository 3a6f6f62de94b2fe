import type { Reader } from "@database/connection";
import type { Rates } from "~/lib/exchange";

/** The list rates that stand. A currency that has had one always has one. */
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
