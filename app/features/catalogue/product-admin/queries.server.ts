import type { Reader } from "@database/connection";
import { countOf } from "@database/expressions";
import type { CategoryChoices } from "~/features/catalogue/category-picker/choices";
import { getCategoryChoices, getCategoryLabels } from "~/features/catalogue/category-picker/queries.server";
import type { CollectionOption } from "~/features/catalogue/collections/collection";
import { getCollectionOptions } from "~/features/catalogue/collections/queries.server";
import { listFinishes } from "~/features/catalogue/finishes/queries.server";
import type { ProductDraft } from "~/features/catalogue/products/product";
import { allProducts } from "~/features/catalogue/products/queries.server";
import { coversOfProducts } from "~/features/catalogue/products/stored.server";
import {
  getProductIndex,
  inAnyOf,
  type ProductIndex,
} from "~/features/catalogue/search/product-index.server";
import { intersection, sizeOf } from "~/features/catalogue/search/product-set";
import { searchProducts, type Hits } from "~/features/catalogue/search/queries.server";
import { idsInOrder } from "~/features/catalogue/search/ranking.server";
import { getMarket } from "~/features/pricing/prices/market.server";
import { pricesWithPast } from "~/features/pricing/prices/past.server";
import { publicPrice, type Price } from "~/features/pricing/prices/price";
import { catalogueSetting, englishSetting } from "~/features/settings/settings.server";
import type { Currency } from "~/lib/currency";
import { convertPrice, currenciesWith } from "~/lib/exchange";
import { formatMoney } from "~/lib/money";
import { inOrderOf } from "~/lib/ordering";
import { offsetOf, PAGE_SIZE, pagingFor, type Paging } from "~/lib/paging";
import type { Picture } from "~/lib/picture";
import type { App } from "~/platform/app.server";
import type { AdminProductFilter } from "./admin-filter";
import { packFinishes, type PackedFinishes } from "./finish-options";
import { priceRange } from "./price-range";
import { getSpecificationInputs, type SpecificationInput } from "./specification-inputs.server";
import { getUnusedFields, type UnusedFields } from "./unused-fields.server";

const STOCK_SETS = { in: "stocked", out: "soldOut", untracked: "untracked" } as const;

export interface AdminProductRow {
  id: number;
  code: string;
  name: string;
  category: string | null;
  price: Price;
  /** The price is a running campaign's, not the product's own. */
  isInCampaign: boolean;
  /** As in "€89", where it is not listed in lira. */
  listed: string | null;
  priceHidden: boolean;
  variantCount: number;
  stock: number | null;
  active: boolean;
  featured: boolean;
  cover: Picture | null;
}

export interface AdminProductPage {
  products: AdminProductRow[];
  paging: Paging;
}

export interface ProductFormOptions {
  collections: CollectionOption[];
  specifications: SpecificationInput[];
  categories: CategoryChoices;
  /** The product may stay in these even if they are inactive. */
  ownCategoryIds: (number | null)[];
  finishes: PackedFinishes;
  siteVatPercent: number;
  withCost: boolean;
  /** Their number and price range, where the product has any. */
  variants: string | null;
  documentNames: string[];
  currencies: Currency[];
  isEnglishOn: boolean;
  unused: UnusedFields;
}

export async function listAdminProducts(app: App, filter: AdminProductFilter): Promise<AdminProductPage> {
  const index = await getProductIndex(app);
  const { set, scores } = await filtered(app, index, filter);
  const paging = pagingFor(filter.page, sizeOf(set));
  const ids = idsInOrder(index, set, { order: index.orders.newest, scores }, offsetOf(paging), PAGE_SIZE);
  return { products: await readAdminProductRows(app, ids), paging };
}

/** Of every page. */
export async function listAdminProductIds(app: App, filter: AdminProductFilter): Promise<number[]> {
  const index = await getProductIndex(app);
  const { set } = await filtered(app, index, filter);
  return idsInOrder(index, set, { order: index.orders.newest }, 0, index.size);
}

async function filtered(app: App, index: ProductIndex, filter: AdminProductFilter): Promise<Hits> {
  const { search, category, status, stock, withoutPhoto } = filter;
  const hits = await searchProducts(app, index, search);
  const set = intersection(
    hits.set,
    category ? inAnyOf(index, "categories", [category === "none" ? null : category]) : null,
    status && index.sets[status],
    stock && index.sets[STOCK_SETS[stock]],
    withoutPhoto ? index.sets.withoutPhoto : null,
  );
  return { ...hits, set };
}

export async function readAdminProductRows(app: App, ids: number[]): Promise<AdminProductRow[]> {
  const db = app.db.read;
  const rows = await allProducts(db, ids)
    .leftJoin("featuredProducts", "featuredProducts.productId", "products.id")
    .select(["products.id", "code", "products.name", "categoryId", "stock", "products.active"])
    .select([
      "priceKurus",
      "discountPriceKurus",
      "priceHidden",
      "currency",
      "variantCount",
      "pricesDiffer",
      "featuredProducts.productId as featuredId",
    ])
    .execute();
  const labels = await getCategoryLabels(app);
  const coverOf = await coversOfProducts(db, ids);
  const [market, now] = [await getMarket(app), app.now()];
  const priceFor = await pricesWithPast(app, rows, market, now);
  const pricingOf = (row: (typeof rows)[number]): Pick<AdminProductRow, "price" | "isInCampaign"> => {
    const ownKurus = convertPrice(
      row.discountPriceKurus ?? row.priceKurus,
      row.currency,
      "TRY",
      market.rates,
    );
    const netKurus = publicPrice({ ...row, priceHidden: false }, market, now)?.netKurus ?? ownKurus;
    return {
      price: priceFor(row) ?? {
        netKurus,
        wasKurus: null,
        ...(row.pricesDiffer === 1 && { isStarting: true }),
      },
      isInCampaign: netKurus < ownKurus,
    };
  };
  return inOrderOf(ids, rows).map((row) => ({
    id: row.id,
    code: row.code,
    name: row.name,
    category: labels.get(row.categoryId) ?? null,
    ...pricingOf(row),
    listed: row.currency === "TRY" ? null : formatMoney(row.priceKurus, row.currency),
    priceHidden: row.priceHidden === 1,
    variantCount: row.variantCount,
    stock: row.stock,
    active: row.active === 1,
    featured: row.featuredId !== null,
    cover: coverOf(row.id),
  }));
}

export function countAdminProducts(db: Reader, among?: number[]): Promise<number> {
  return countOf(allProducts(db, among));
}

export async function countProductsWithoutPhoto(app: App): Promise<number> {
  return sizeOf((await getProductIndex(app)).sets.withoutPhoto);
}

export async function getProductFormOptions(
  app: App,
  withCost: boolean,
  own?: ProductDraft,
): Promise<ProductFormOptions> {
  return {
    categories: await getCategoryChoices(app),
    ownCategoryIds: own ? [own.categoryId, ...own.otherCategoryIds] : [],
    finishes: packFinishes(await listFinishes(app.db.read)),
    collections: await getCollectionOptions(app),
    specifications: await getSpecificationInputs(app),
    siteVatPercent: (await catalogueSetting.get(app)).vatPercent,
    withCost,
    variants: own ? priceRange(own) : null,
    currencies: currenciesWith((await getMarket(app)).rates),
    isEnglishOn: (await englishSetting.get(app)).isOn,
    unused: await getUnusedFields(app),
    documentNames: own?.documents.map(({ fileName }) => fileName) ?? [],
  };
}
