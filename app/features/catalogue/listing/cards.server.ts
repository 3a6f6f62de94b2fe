import type { Reader } from "@database/connection";
import { anyOf } from "@database/expressions";
import { publicCategories } from "~/features/catalogue/categories/queries.server";
import { finishesOfProducts, getFinishes } from "~/features/catalogue/finishes/queries.server";
import { allProducts, publicProducts } from "~/features/catalogue/products/queries.server";
import { getDiscounts } from "~/features/pricing/prices/discounts.server";
import { PRICE_COLUMNS, pricesWithPast } from "~/features/pricing/prices/past.server";
import type { Price } from "~/features/pricing/prices/price";
import { availabilityOf, type Availability } from "~/features/catalogue/products/product";
import { coversOfProducts } from "~/features/catalogue/products/stored.server";
import { DAY } from "~/lib/dates";
import { inOrderOf } from "~/lib/ordering";
import type { Picture } from "~/lib/picture";
import { excerpt } from "~/lib/turkish-text";
import type { App } from "~/platform/app.server";
import { cachedUntilChange } from "~/platform/cache.server";
import { publicReviews, ratingsOf, type Rating } from "./ratings.server";

const NEW_FOR_MS = 30 * DAY;

export interface ProductCardData {
  id: number;
  slug: string;
  code: string;
  name: string;
  /** Empty unless it was asked for. */
  summary: string;
  category: { name: string; slug: string } | null;
  cover: Picture | null;
  price: Price | null;
  finishes: { id: number; name: string; slug: string; swatch: string }[];
  /** The finish that the list was filtered or searched by. The card shows it, leads to it and adds it. */
  soughtFinish?: ProductCardData["finishes"][number];
  availability: Availability;
  isNew: boolean;
  rating: Rating | null;
}

// One object for each category, which the router then sends once however many cards name it.
const getCategories = cachedUntilChange(async (app) => {
  const rows = await publicCategories(app.db.read).select(["id", "name", "slug"]).execute();
  return new Map<number | null, ProductCardData["category"]>(rows.map(({ id, ...named }) => [id, named]));
});

/** Cards in the order of `ids`, without those that a visitor may not see. A card takes the first sought finish that it has. */
export async function readPublicCards(
  app: App,
  ids: number[],
  { withSummary = false, soughtFinishIds = [] }: { withSummary?: boolean; soughtFinishIds?: number[] } = {},
): Promise<ProductCardData[]> {
  if (ids.length === 0) return [];
  const db = app.db.read;
  const rows = await publicProducts(db)
    .select([
      ...PRICE_COLUMNS,
      "slug",
      "name",
      "code",
      "stock",
      "leadTimeDays",
      "variantLeadDays",
      "createdAt",
    ])
    .$if(withSummary, (query) => query.select("description"))
    .where("products.id", "in", anyOf(ids))
    .execute();
  const categories = await getCategories(app);
  const finishesOf = await finishesOfProducts(db, ids, await getFinishes(app));
  const soughtOf = (productId: number): ProductCardData["soughtFinish"] =>
    soughtFinishIds.flatMap((sought) => finishesOf(productId).filter(({ id }) => id === sought))[0];
  const coverOf = await coversOfProducts(db, ids, soughtFinishIds);
  const ratingOf = await ratingsOf(publicReviews(db), ids);
  const now = app.now();
  const priceFor = await pricesWithPast(app, rows, await getDiscounts(app), now);

  return inOrderOf(ids, rows).map((row) => ({
    id: row.id,
    slug: row.slug,
    code: row.code,
    name: row.name,
    summary: row.description ? excerpt(row.description.split("\n", 1).join(""), 180) : "",
    category: categories.get(row.categoryId) ?? null,
    cover: coverOf(row.id, soughtOf(row.id)?.id),
    soughtFinish: soughtOf(row.id),
    price: priceFor(row),
    finishes: finishesOf(row.id),
    availability: availabilityOf({ stock: row.stock, leadTimeDays: row.leadTimeDays || row.variantLeadDays }),
    isNew: row.createdAt > now - NEW_FOR_MS,
    rating: ratingOf(row.id),
  }));
}

/** When the next product stops being new. */
export async function nextLossOfNovelty(db: Reader, now: number): Promise<number> {
  const { oldest } = await allProducts(db)
    .select(({ fn }) => fn.min<number | null>("createdAt").as("oldest"))
    .where("createdAt", ">", now - NEW_FOR_MS)
    .executeTakeFirstOrThrow();
  return (oldest ?? Infinity) + NEW_FOR_MS;
}

/** Those of `ids` that a visitor may see, in the same order. */
export async function publicProductIds(db: Reader, ids: number[]): Promise<number[]> {
  if (ids.length === 0) return [];
  const rows = await publicProducts(db).select("id").where("id", "in", anyOf(ids)).execute();
  return inOrderOf(ids, rows).map((row) => row.id);
}
