import { columnsOf } from "@database/expressions";
import { getCategoryTree } from "~/features/catalogue/category-tree/queries.server";
import type { Collection } from "~/features/catalogue/collections/collection";
import { getCollections } from "~/features/catalogue/collections/queries.server";
import { readPublicCards, type ProductCardData } from "~/features/catalogue/listing/cards.server";
import { cachedUntilProductsChange } from "~/features/catalogue/products/cache.server";
import { publicProducts } from "~/features/catalogue/products/queries.server";
import { coversOfProducts } from "~/features/catalogue/products/stored.server";
import { groupBy } from "~/lib/collections";
import { offsetOf, onPage, PAGE_SIZE, pagingFor, type Paging } from "~/lib/paging";
import type { Picture } from "~/lib/picture";
import { excerpt } from "~/lib/turkish-text";
import type { App } from "~/platform/app.server";
import { cachedUntilChange, forAllLanguages } from "~/platform/cache.server";
import { findPictures } from "~/platform/files/images.server";
import { resolveAddress } from "~/platform/slugs.server";
import { readMeasures } from "./measures.server";

const FAMILY_CARDS = 6;
const CARD_TEXT_LENGTH = 200;
/** How many of its products a collection without a cover looks through for a photo. */
const COVER_CANDIDATES = 5;

interface PublicCollection extends Collection {
  /** Its active products, in the order of their categories and then by name. */
  members: { id: number; categoryId: number | null }[];
}

export interface CollectionCardData extends Pick<Collection, "name" | "slug" | "description"> {
  /** Its cover, or else a picture of one of its products. */
  picture: Picture | null;
  productCount: number;
}

export interface CollectionCardPage {
  collections: CollectionCardData[];
  paging: Paging;
}

export interface CollectionPageData extends Pick<Collection, "name" | "slug" | "description"> {
  cover: Picture | null;
  products: (ProductCardData & { measures: string })[];
  paging: Paging;
}

/** What a product's page shows of its collection. */
export interface Family extends Pick<Collection, "name" | "slug"> {
  products: ProductCardData[];
}

const getMembers = forAllLanguages(
  cachedUntilProductsChange(({ db: { read: db } }) => {
    const names = ["id", "categoryId", "collectionId"] as const;
    const members = publicProducts(db).select(names).where("collectionId", "is not", null);
    return columnsOf(db, members.orderBy("sortKey").orderBy("id"), [...names]);
  }),
);

/** Visitors see a collection only while it has an active product, so one can be prepared unseen. */
export const getPublicCollections = cachedUntilChange(async (app): Promise<PublicCollection[]> => {
  const places = new Map<number | null, number>(
    (await getCategoryTree(app)).all.map(({ id }, nth) => [id, nth]),
  );
  const placeOf = ({ categoryId }: { categoryId: number | null }): number =>
    places.get(categoryId) ?? places.size;
  const columns = await getMembers(app);
  const rows = columns.id.map((id, row) => ({
    id,
    categoryId: columns.categoryId[row] ?? null,
    collectionId: columns.collectionId[row],
  }));
  const membersOf = groupBy(
    rows.toSorted((one, other) => placeOf(one) - placeOf(other)),
    ({ collectionId }) => collectionId ?? 0,
  );
  return (await getCollections(app))
    .map((collection) => ({ ...collection, members: membersOf(collection.id) }))
    .filter(({ members }) => members.length > 0);
});

export async function listCollectionCards(
  app: App,
  page: number,
  pageSize = PAGE_SIZE,
): Promise<CollectionCardPage> {
  const all = await getPublicCollections(app);
  const paging = pagingFor(page, all.length, pageSize);
  const shown = all.slice(offsetOf(paging, pageSize)).slice(0, pageSize);
  const candidatesOf = ({ members }: PublicCollection): number[] => idsOf(members.slice(0, COVER_CANDIDATES));
  const coverOf = await coversOfProducts(app.db.read, shown.flatMap(candidatesOf));
  const pictures = await findPictures(
    app.db.read,
    shown.map(({ imageId }) => imageId),
  );
  const collections = shown.map((collection) => ({
    name: collection.name,
    slug: collection.slug,
    description: excerpt(collection.description, CARD_TEXT_LENGTH),
    picture:
      pictures.get(collection.imageId) ??
      candidatesOf(collection).flatMap((id) => coverOf(id) ?? [])[0] ??
      null,
    productCount: collection.members.length,
  }));
  return { collections, paging };
}

/** By its id, its slug or a slug that it once had. */
export async function findCollectionPage(
  app: App,
  address: string,
  page: number,
): Promise<CollectionPageData | null> {
  const db = app.db.read;
  const collection = await findPublicCollection(app, await resolveAddress(db, "collections", address));
  if (!collection) return null;
  const { name, slug, description, imageId, members } = collection;
  const paging = pagingFor(page, members.length);
  const ids = idsOf(onPage(members, paging));
  const measures = await readMeasures(db, ids);
  return {
    name,
    slug,
    description,
    cover: (await findPictures(db, [imageId])).get(imageId) ?? null,
    products: (await readPublicCards(app, ids)).map((card) => ({
      ...card,
      measures: measures.get(card.id) ?? "",
    })),
    paging,
  };
}

/** Those of other categories come first: a chair's page should show the stool before five more chairs. */
export async function findFamily(
  app: App,
  product: { id: number; categoryId: number | null; collectionId: number | null },
): Promise<{ family: Family | null; familyIds: number[] }> {
  const collection = await findPublicCollection(app, product.collectionId);
  const others = collection?.members.filter(({ id }) => id !== product.id) ?? [];
  if (!collection || others.length === 0) return { family: null, familyIds: [] };
  const familyIds = idsOf([
    ...others.filter(({ categoryId }) => categoryId !== product.categoryId),
    ...others.filter(({ categoryId }) => categoryId === product.categoryId),
  ]);
  const products = await readPublicCards(app, familyIds.slice(0, FAMILY_CARDS));
  return { family: { name: collection.name, slug: collection.slug, products }, familyIds };
}

async function findPublicCollection(app: App, id: number | null): Promise<PublicCollection | undefined> {
  return id === null ? undefined : (await getPublicCollections(app)).find((each) => each.id === id);
}

function idsOf(products: { id: number }[]): number[] {
  return products.map(({ id }) => id);
}
