import { countOf } from "@database/expressions";
import { CONFIRMATION_FIELD } from "~/features/catalogue/product-admin/price-question";
import { setRate } from "~/features/pricing/rates/commands.server";
import { listedIn, summarizeRates } from "~/features/pricing/rates/queries.server";
import { parseRate } from "~/features/pricing/rates/schema.server";
import { oneOf } from "~/lib/collections";
import { FOREIGN_CURRENCIES } from "~/lib/currency";
import { timestampOf } from "~/lib/dates";
import { formatRate } from "~/lib/exchange";
import { Refusal } from "~/platform/refusal";
import { withApp } from "./with-app";

export async function runRateSet(
  code: string,
  text: string,
  { allowLargeChanges }: { allowLargeChanges?: boolean },
): Promise<void> {
  const currency = oneOf(FOREIGN_CURRENCIES, code.toUpperCase());
  if (!currency) throw new Refusal(`"${code}" is not one of ${FOREIGN_CURRENCIES.join(", ")}.`);
  const value = parseRate(text);
  if (!value)
    throw new Refusal(
      `"${text}" is not a rate. Write one above 0 and below 10000, with up to four decimals, such as 52,40.`,
    );
  await withApp(async (app) => {
    const done = await setRate(
      app,
      { source: "command" },
      currency,
      { value },
      { allowsLarge: allowLargeChanges },
    ).catch((error: unknown) => {
      if (!(error instanceof Refusal) || error.field !== CONFIRMATION_FIELD) throw error;
      throw new Refusal(
        `${error.message}\nNothing was written. If the rate is right, add --allow-large-changes.`,
      );
    });
    const total = await countOf(listedIn(app.db.read, currency));
    console.log(
      done ? `${done.label}; products repriced: ${total}` : `${currency} is already ${formatRate(value)}.`,
    );
  });
}

export async function runRateList(): Promise<void> {
  await withApp(async (app) => {
    const lines = (await summarizeRates(app.db.read)).flatMap(({ currency, history: [rate], products }) =>
      rate
        ? `${currency}\t${formatRate(rate.value)}\tsince ${timestampOf(rate.at)}\tproducts: ${products}`
        : [],
    );
    console.log(lines.join("\n") || "No rate is set.");
  });
}
