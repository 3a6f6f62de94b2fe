import type { Selectable } from "kysely";
import type { Reader } from "@database/connection";
import { countOf } from "@database/expressions";
import type { Tables } from "@database/tables";
import { isFarApart } from "~/features/catalogue/products/price-guard";
import { allProducts, type ProductQuery } from "~/features/catalogue/products/queries.server";
import { readRates } from "~/features/catalogue/products/rates.server";
import { FOREIGN_CURRENCIES, type Currency, type ForeignCurrency } from "~/lib/currency";
import { convertPrice, formatRate, type Rate } from "~/lib/exchange";
import { t } from "~/locales/translate";
import { bankStateSetting, bankWatchSetting, type Bulletin } from "./settings.server";

const HISTORY_SHOWN = 6;
const EXAMPLES = 8;

export type StoredRate = Selectable<Tables["rates"]>;

export interface RateSummary {
  currency: ForeignCurrency;
  /** Newest first. Empty while it has no rate. */
  history: StoredRate[];
  products: number;
  bankValue: number | null;
}

export interface RatePreview {
  old: StoredRate | null;
  rate: Rate;
  products: number;
  examples: { id: number; name: string; code: string; listed: number; oldKurus: number; newKurus: number }[];
  /** Why the owner must confirm it. */
  doubt: string | null;
}

export function listedIn(db: Reader, currency: Currency): ProductQuery {
  return allProducts(db).where("currency", "=", currency);
}

export function listRateHistory(db: Reader, currency: ForeignCurrency, limit: number): Promise<StoredRate[]> {
  return db
    .selectFrom("rates")
    .selectAll()
    .where("currency", "=", currency)
    .orderBy("id", "desc")
    .limit(limit)
    .execute();
}

export async function summarizeRates(db: Reader): Promise<RateSummary[]> {
  const bulletin = await findBulletin(db);
  return Promise.all(
    FOREIGN_CURRENCIES.map(async (currency) => ({
      currency,
      history: await listRateHistory(db, currency, HISTORY_SHOWN),
      products: await countOf(listedIn(db, currency)),
      bankValue: bulletin?.values[currency] ?? null,
    })),
  );
}

export async function previewRate(db: Reader, currency: ForeignCurrency, rate: Rate): Promise<RatePreview> {
  const [old = null] = await listRateHistory(db, currency, 1);
  const products = await listedIn(db, currency)
    .select(["id", "name", "code", "priceKurus"])
    .where("priceKurus", ">", 0)
    .orderBy("sortKey")
    .limit(EXAMPLES)
    .execute();
  const inLira = (amount: number, at: Rate): number =>
    convertPrice(amount, currency, "TRY", { [currency]: at });
  return {
    old,
    rate,
    products: await countOf(listedIn(db, currency)),
    examples: products.map(({ priceKurus: listed, ...product }) => ({
      ...product,
      listed,
      oldKurus: inLira(listed, old ?? rate),
      newKurus: inLira(listed, rate),
    })),
    doubt: await findDoubt(db, currency, rate.value),
  };
}

/** A first rate has no old one to compare with, so the bank's stands in, or else another currency's. */
export async function findDoubt(
  db: Reader,
  currency: ForeignCurrency,
  value: number,
): Promise<string | null> {
  const rates = await readRates(db);
  const known =
    rates[currency]?.value ?? (await findBulletin(db))?.values[currency] ?? Object.values(rates)[0]?.value;
  if (known === undefined || !isFarApart(known, value)) return null;
  return t(rates[currency] ? "admin:rates.far" : "admin:rates.farFirst", {
    from: formatRate(known),
    to: formatRate(value),
  });
}

async function findBulletin(db: Reader): Promise<Bulletin | null> {
  return (await bankWatchSetting.read(db)).value.isOn
    ? (await bankStateSetting.read(db)).value.bulletin
    : null;
}
