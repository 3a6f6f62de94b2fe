import { setImmediate as nextTurn } from "node:timers/promises";
import { allProducts } from "~/features/catalogue/products/queries.server";
import { getMarket } from "~/features/pricing/prices/market.server";
import { PRICE_COLUMNS, type StoredPrices } from "~/features/pricing/prices/past.server";
import { isWithin, publicPrice, type Market } from "~/features/pricing/prices/price";
import type { App } from "~/platform/app.server";
import type { Order, ProductIndex } from "./product-index.server";

const PRODUCTS_A_TURN = 2000;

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

/** Waits for the orders if they are being made, without starting that. */
export async function pendingPriceOrders(index: ProductIndex): Promise<void> {
  await kept.get(index)?.orders;
}

async function sortByPrice(app: App, index: ProductIndex, market: Market, now: number): Promise<PriceOrders> {
  const prices = new Float64Array(index.size).fill(-1);
  for (let after: number | undefined = 0; after !== undefined; await nextTurn()) {
    const products = await readPrices(app, after);
    for (const product of products) {
      const position = index.positions[product.id] ?? -1;
      if (position >= 0) prices[position] = publicPrice(product, market, now)?.netKurus ?? -1;
    }
    after = products.at(-1)?.id;
  }
  const sorted = (direction: 1 | -1): Order => {
    // A hidden price comes last in both directions.
    const ranks = prices.map((price) => (price < 0 ? Number.MAX_SAFE_INTEGER : price * direction));
    return index.orders.name.toSorted((a, b) => (ranks[a] ?? 0) - (ranks[b] ?? 0) || a - b);
  };
  const rising = sorted(1);
  await nextTurn();
  return { "price-low": rising, "price-high": sorted(-1) };
}

function readPrices(app: App, afterId: number): Promise<StoredPrices[]> {
  return allProducts(app.db.read)
    .select(PRICE_COLUMNS)
    .where("id", ">", afterId)
    .orderBy("id")
    .limit(PRODUCTS_A_TURN)
    .execute();
}
