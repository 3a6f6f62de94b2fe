import { setImmediate as nextTurn } from "node:timers/promises";
import type { Reader } from "@database/connection";
import { allProducts } from "~/features/catalogue/products/queries.server";
import { getMarket } from "~/features/pricing/prices/market.server";
import { PRICE_COLUMNS, type StoredPrices } from "~/features/pricing/prices/past.server";
import { isWithin, publicPrice, type Market } from "~/features/pricing/prices/price";
import type { App } from "~/platform/app.server";
import type { Order, ProductIndex } from "./product-index.server";

const PRODUCTS_A_TURN = 2000;
/** Last in both directions. */
const HIDDEN = Infinity;

type PriceOrders = Record<"price-low" | "price-high", Order>;

const kept = new WeakMap<ProductIndex, { campaigns: string; orders: Promise<PriceOrders> }>();

/** By what a visitor pays now. They are made again when a campaign starts or ends, which takes no write or timer. */
export async function getPriceOrders(app: App, index: ProductIndex): Promise<PriceOrders> {
  const now = app.now();
  const market = await getMarket(app);
  const running = market.discounts.filter((discount) => isWithin(discount, now));
  const campaigns = running.map((discount) => market.discounts.indexOf(discount)).join();
  const known = kept.get(index);
  if (known?.campaigns === campaigns) return known.orders;
  const orders = sortByPrice(app, index, { ...market, discounts: running }, now);
  kept.set(index, { campaigns, orders });
  orders.catch(() => kept.delete(index));
  return orders;
}

async function sortByPrice(app: App, index: ProductIndex, market: Market, now: number): Promise<PriceOrders> {
  const prices = new Float64Array(index.size).fill(HIDDEN);
  for (let after: number | undefined = 0; after !== undefined; await nextTurn()) {
    const products = await readPrices(app.db.read, after);
    for (const product of products) {
      const position = index.positions[product.id] ?? -1;
      if (position >= 0) prices[position] = publicPrice(product, market, now)?.netKurus ?? HIDDEN;
    }
    after = products.at(-1)?.id;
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

function readPrices(db: Reader, afterId: number): Promise<StoredPrices[]> {
  return allProducts(db)
    .select(PRICE_COLUMNS)
    .where("id", ">", afterId)
    .orderBy("id")
    .limit(PRODUCTS_A_TURN)
    .execute();
}
