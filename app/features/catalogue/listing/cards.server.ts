import type { Reader } from "@database/connection";
import { anyOf } from "@database/expressions";
import { publicCategories } from "~/features/catalogue/categories/queries.server";
import { hasGroupToChooseFrom, type Finish } from "~/features/catalogue/finishes/finish";
import { finishesOnSale, getNarrowings } from "~/features/catalogue/finishes/on-sale.server";
import { finishesOfProducts, getFinishes } from "~/features/catalogue/finishes/queries.server";
import { availabilityOf, type Availability } from "~/features/catalogue/products/product";
import { publicProducts } from "~/features/catalogue/products/queries.server";
import { coversOfProducts } from "~/features/catalogue/products/stored.server";
import { translatedProduct } from "~/features/catalogue/products/translated.server";
import type { MeasureRange } from "~/features/catalogue/search/measure-index.server";
import { getMarket } from "~/features/pricing/prices/market.server";
import { cheapestOf, PRICE_COLUMNS, pricesWithPast } from "~/features/pricing/prices/past.server";
import type { Price } from "~/features/pricing/prices/price";
import { currentLanguage, DEFAULT_LANGUAGE } from "~/lib/language";
import { inOrderOf } from "~/lib/ordering";
import type { Picture } from "~/lib/picture";
import { excerpt } from "~/lib/turkish-text";
import type { App } from "~/platform/app.server";
import { cachedUntilChange } from "~/platform/cache.server";
import { findPictures } from "~/platform/files/images.server";
import { getTranslations } from "~/platform/translations.server";
import { choiceQuery } from "./choice-query";
import { getNewSince } from "./novelty.server";
import { publicReviews, ratingsOf, type Rating } from "./ratings.server";
import {
  narrowedByFinishes,
  narrowedByMeasures,
  soughtVariants,
  type ListedVariant,
} from "./sought-variants.server";

const MAX_SWATCHES = 4;

type CardSwatch = Pick<Finish, "name" | "swatch"> & Partial<Pick<Finish, "photo">>;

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
  /** The first few. */
  finishes: CardSwatch[];
  moreFinishes?: number;
  /** The finish that the list was filtered or searched by. The card shows it, leads to it and adds it. */
  soughtFinish?: Finish;
  /** The values of the variant that was searched for, whose code, price, stock and photo the card has. */
  soughtVariant?: string;
  /** The query that opens the product's page on what was sought. */
  choice?: string;
  /** The buyer has to choose on the product's page before adding it. */
  hasChoices?: true;
  availability: Availability;
  isNew: boolean;
  rating: Rating | null;
}

// One object for each category, which the router then sends once however many cards name it.
const getCategories = cachedUntilChange(async (app) => {
  const rows = await publicCategories(app.db.read).select(["id", "name", "slug"]).execute();
  const translations = await getTranslations(app);
  return new Map<number | null, ProductCardData["category"]>(
    rows.map(({ id, name, slug }) => [id, { name: translations.name(name), slug }]),
  );
});

// Likewise for each finish.
const swatchesOf = new WeakMap<Finish, CardSwatch>();

function swatchOf(finish: Finish): CardSwatch {
  const { name, swatch, photo } = finish;
  const shown = swatchesOf.get(finish) ?? (photo ? { name, swatch, photo } : { name, swatch });
  swatchesOf.set(finish, shown);
  return shown;
}

interface CardOptions {
  withSummary?: boolean;
  /** A card takes the first of them that it has. */
  soughtFinishIds?: number[];
  /** A card takes the cheapest of the variants that fit it best. */
  search?: string;
  /** A card takes a variant that is within them. */
  measures?: MeasureRange[];
  /** By product, in place of a search. */
  variants?: Map<number, ListedVariant[]>;
}

/** Cards in the order of `ids`, without those that a visitor may not see. */
export async function readPublicCards(
  app: App,
  ids: number[],
  { withSummary = false, soughtFinishIds = [], search = "", measures = [], variants }: CardOptions = {},
): Promise<ProductCardData[]> {
  if (ids.length === 0) return [];
  const db = app.db.read;
  const isEnglish = currentLanguage() !== DEFAULT_LANGUAGE;
  const read = await publicProducts(db)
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
    .$if(isEnglish, (query) => query.select(withSummary ? ["nameEn", "descriptionEn"] : ["nameEn"]))
    .where("products.id", "in", anyOf(ids))
    .execute();
  const rows = read.map(translatedProduct);
  const translations = await getTranslations(app);
  const categories = await getCategories(app);
  const finishesOf = await finishesOfProducts(db, ids, await getFinishes(app));
  const coverOf = await coversOfProducts(db, ids, soughtFinishIds);
  const ratingOf = await ratingsOf(publicReviews(db), ids);
  const now = app.now();
  const market = await getMarket(app);
  const newSince = await getNewSince(app, now);
  const narrowings = await getNarrowings(app);
  const listed = inOrderOf(ids, rows).map((row) => {
    const finishes = finishesOnSale(finishesOf(row.id), narrowings.get(row.id));
    const sought = firstOfEachGroup(
      soughtFinishIds.flatMap((id) => finishes.filter((each) => each.id === id)),
    );
    return { id: row.id, row, finishes, sought };
  });
  const narrowed =
    variants ??
    (await narrowedByFinishes(
      db,
      await narrowedByMeasures(db, await soughtVariants(app, search, rows), rows, measures),
      listed.filter(({ id, sought }) => sought.length > 0 && narrowings.has(id)),
    ));
  const priceFor = await pricesWithPast(app, rows, market, now, narrowed);
  const photoIds = [...narrowed.values()].flat().flatMap(({ photoId }) => photoId ?? []);
  const photos = photoIds.length > 0 ? await findPictures(db, photoIds) : null;

  return listed.map(({ row, finishes, sought }) => {
    const candidates = narrowed.get(row.id);
    const variant = candidates && cheapestOf(row, candidates, market, now).variant;
    // A card for one fabric class must not show the fabrics of the others.
    const swatches = variant && narrowings.has(row.id) ? sought : finishes;
    const card: ProductCardData = {
      id: row.id,
      slug: row.slug,
      code: (variant ?? row).code,
      name: row.name,
      summary: row.description ? excerpt(row.description.split("\n", 1).join(""), 180) : "",
      category: categories.get(row.categoryId) ?? null,
      cover: photos?.get(variant?.photoId ?? null) ?? coverOf(row.id, sought[0]?.id),
      soughtFinish: sought[0],
      price: priceFor(row),
      finishes: swatches.slice(0, MAX_SWATCHES).map(swatchOf),
      availability: availabilityOf({
        stock: (variant ?? row).stock,
        leadTimeDays: variant
          ? (variant.leadTimeDays ?? row.leadTimeDays)
          : row.leadTimeDays || row.variantLeadDays,
      }),
      isNew: row.createdAt > newSince,
      rating: ratingOf(row.id),
    };
    // Left out where they do not apply, as every key is sent with every card.
    if (swatches.length > MAX_SWATCHES) card.moreFinishes = swatches.length - MAX_SWATCHES;
    if (variant)
      card.soughtVariant = (variants ? variant.options : variant.options.map(translations.name)).join(" · ");
    if (variant || sought.length > 0) card.choice = choiceQuery(variant?.code, sought);
    if (row.variantCount > 1 || hasGroupToChooseFrom(finishes)) card.hasChoices = true;
    return card;
  });
}

function firstOfEachGroup(finishes: Finish[]): Finish[] {
  return finishes.filter((finish) => finishes.find(({ group }) => group === finish.group) === finish);
}

/** Those of `ids` that a visitor may see, in the same order. */
export async function publicProductIds(db: Reader, ids: number[]): Promise<number[]> {
  if (ids.length === 0) return [];
  const rows = await publicProducts(db).select("id").where("id", "in", anyOf(ids)).execute();
  return inOrderOf(ids, rows).map((row) => row.id);
}
