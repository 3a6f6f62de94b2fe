import type { Reader } from "@database/connection";
import { readRates } from "~/features/catalogue/products/rates.server";
import { englishSetting } from "~/features/settings/settings.server";
import { currentLanguage } from "~/lib/language";
import { cachedUntilChange } from "~/platform/cache.server";
import { readDiscounts } from "./discounts.server";
import type { Market, PricePast } from "./price";

export const getMarket = cachedUntilChange((app) => readMarket(app.db.read));

/** That of the request's language: the Turkish site and the panel are in lira, and the English site as the owner chose. */
export async function readMarket(db: Reader): Promise<Market> {
  const currency = currentLanguage() === "en" ? (await englishSetting.read(db)).value.currency : "TRY";
  return {
    discounts: await readDiscounts(db),
    rates: await readRates(db),
    currency: currency ?? "TRY",
    hidesPrices: currency === null,
  };
}

export const getPastRates = cachedUntilChange(async (app) => {
  const past: PricePast["rates"] = [];
  for (const row of await app.db.read.selectFrom("rates").selectAll().orderBy("id").execute()) {
    const { at, currency, value, stepKurus } = row;
    past.push({ at, rates: { ...past.at(-1)?.rates, [currency]: { value, stepKurus } } });
  }
  return past.reverse();
});
