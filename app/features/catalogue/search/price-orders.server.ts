import { setImmediate as nextTurn } from "node:timers/promises";
import type { Reader } from "@database/connection";
import { columnsOf } from "@database/expressions";
import { cachedUntilProductsChange } from "~/features/catalogue/products/cache.server";
import { allProducts } from "~/features/catalogue/products/queries.server";
import { getMarket } from "~/features/pricing/prices/market.server";
import type { StoredPrices } from "~/features/pricing/prices/past.server";
import { isWithin, publicPrice, type Market } from "~/features/pricing/prices/price";
import type { App } from "~/platform/app.server";
import { forAllLanguages } from "~/platform/cache.server";
import type { Order, ProductIndex } from "./product-index.server";

const PRODUCTS_A_TURN = 4000;
const COLUMNS = ["id", "categoryId", "priceKurus", "discountPriceKurus", "priceHidden", "currency"] as const;
/** Last in both directions. */
const HIDDEN = Infinity;

type PriceColumns = { [Name in (typeof COLUMNS)[number]]: StoredPrices[Name][] };
type PriceOrders = Record<"price-low" | "price-high", Order>;

const kept = new WeakMap<Market, { index: ProductIndex; campaigns: string; orders: Promise<PriceOrders> }>();

const getStoredPrices = forAllLanguages(
  cachedUntilProductsChange(async ({ db: { read: db } }) => {
    const parts: PriceColumns[] = [];
    for (let after: number | undefined = 0; after !== undefined; after = parts.at(-1)?.id.at(-1)) {
      await nextTurn();
      parts.push(await readPrices(db, after));
    }
    return parts;
  }),
);

/** By what a visitor pays now. They are made again when a campaign starts or ends, which takes no write or timer. */
export async function getPriceOrders(app: App, index: ProductIndex): Promise<PriceOrders> {
  const now = app.now();
  const market = await getMarket(app);
  const running = market.discounts.filter((discount) => isWithin(discount, now));
  const campaigns = running.map((discount) => market.discounts.indexOf(discount)).join();
  const known = kept.get(market);
  if (known?.index === index && known.campaigns === campaigns) return known.orders;
  const orders = sortByPrice(app, index, { ...market, discounts: running }, now);
  kept.set(market, { index, campaigns, orders });
  orders.catch(() => kept.delete(market));
  return orders;
}

async function sortByPrice(app: App, index: ProductIndex, market: Market, now: number): Promise<PriceOrders> {
  const prices = new Float64Array(index.size).fill(HIDDEN);
  for (const part of await getStoredPrices(app)) {
    await nextTurn();
    part.id.forEach((id, row) => {
      const product = {
        id,
        categoryId: part.categoryId[row] ?? null,
        priceKurus: part.priceKurus[row] ?? 0,
        discountPriceKurus: part.discountPriceKurus[row] ?? null,
        priceHidden: part.priceHidden[row] ?? 1,
        currency: part.currency[row] ?? "TRY",
      };
      const position = index.positions[id] ?? -1;
      if (position >= 0) prices[position] = publicPrice(product, market, now)?.netKurus ?? HIDDEN;
    });
  }
  return {
    "price-low": inOrderOf(prices),
    "price-high": inOrderOf(prices.map((price) => (price === HIDDEN ? HIDDEN : -price))),
  };
}

/** Equal keys keep their order. Sorting the numbers alone needs no comparator, which is the slow part. */
function inOrderOf(keys: Float64Array): Order {
  const ends = new Map<number, number>();
  keys.toSorted().forEach((key, place) => ends.set(key, place));
  const order = new Int32Array(keys.length);
  for (let position = keys.length - 1; position >= 0; position--) {
    const key = keys[position] ?? HIDDEN;
    const place = ends.get(key) ?? 0;
    order[place] = position;
    ends.set(key, place - 1);
  }
  return order;
}

function readPrices(db: Reader, afterId: number): Promise<PriceColumns> {
  const next = allProducts(db).select(COLUMNS).where("id", ">", afterId).orderBy("id").limit(PRODUCTS_A_TURN);
  return columnsOf(db, next, [...COLUMNS]);
}
