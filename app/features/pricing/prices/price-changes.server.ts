import { isDeepStrictEqual } from "node:util";
import type { Selectable } from "kysely";
import type { Reader } from "@database/connection";
import type { Tables } from "@database/tables";
import { groupsOf } from "~/lib/collections";
import type { Currency } from "~/lib/currency";
import { convertPrice } from "~/lib/exchange";
import type { PriceTerms } from "./price";

const RATE_CHANGES_SHOWN = 20;

export interface PriceChange extends PriceTerms {
  variantId: number | null;
  at: number;
  currency: Currency;
  /** Where it is not listed in lira: the rate of that time, and the list price at that rate. */
  inLira?: { rate: number; priceKurus: number };
}

/**
 * The price changes of a product and of each of its variants, newest first. Skips history rows that changed only the
 * category or visibility, and the product's own since it has these variants, which only repeat the lowest of theirs.
 */
export async function listPriceChanges(db: Reader, productId: number): Promise<PriceChange[]> {
  const records = await db
    .selectFrom("priceHistory")
    .select(["variantId", "at", "currency", "priceKurus", "discountPriceKurus"])
    .where("productId", "=", productId)
    .orderBy("id")
    .execute();
  const isForeign = records.some(({ currency }) => currency !== "TRY");
  const rates = isForeign ? await db.selectFrom("rates").selectAll().orderBy("id").execute() : [];
  const variedAt = records.find(({ variantId }) => variantId !== null)?.at ?? Infinity;
  const histories = groupsOf(records, ({ variantId }) => variantId).map((own) => {
    const changes = own.filter(
      (record, index) => !isDeepStrictEqual({ ...own[index - 1], at: record.at }, record),
    );
    return withRates(changes, rates).filter(({ variantId, at }) => variantId !== null || at < variedAt);
  });
  return histories
    .flat()
    .sort((a, b) => a.at - b.at)
    .reverse();
}

/** A new rate changes the lira price too, so the latest ones get rows of their own. */
function withRates(changes: PriceChange[], rates: Selectable<Tables["rates"]>[]): PriceChange[] {
  const shown = new Set(rates.slice(-RATE_CHANGES_SHOWN));
  return changes.flatMap((change, index) => {
    const { currency, at, priceKurus } = change;
    const own = rates.filter(
      (rate) => rate.currency === currency && rate.at < (changes[index + 1]?.at ?? Infinity),
    );
    const first = own.findLast((rate) => rate.at <= at);
    if (!first) return change;
    return [{ ...first, at }, ...own.filter((rate) => rate.at > at && shown.has(rate))].map((rate) => ({
      ...change,
      at: rate.at,
      inLira: {
        rate: rate.value,
        priceKurus: convertPrice(priceKurus, currency, "TRY", { [currency]: rate }),
      },
    }));
  });
}
