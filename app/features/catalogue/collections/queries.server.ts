import type { Reader } from "@database/connection";
import { hasRows } from "@database/expressions";
import { allProducts, publicProducts, type ProductQuery } from "~/features/catalogue/products/queries.server";
import { TRANSLATED } from "~/features/settings/translated";
import type { App } from "~/platform/app.server";
import { cachedUntilChange } from "~/platform/cache.server";
import { translatedRows } from "~/platform/translations.server";
import type { Collection, CollectionOption } from "./collection";

const COLUMNS = ["id", "name", "slug", "description", "imageId", "version"] as const;

export const getCollections = cachedUntilChange((app) =>
  translatedRows(app, listCollections(app.db.read), TRANSLATED.collections),
);

export function listCollections(db: Reader): Promise<Collection[]> {
  return db.selectFrom("collections").select(COLUMNS).orderBy("sortKey").execute();
}

export async function findCollection(db: Reader, id: number | null): Promise<Collection | null> {
  return (await db.selectFrom("collections").select(COLUMNS).where("id", "=", id).executeTakeFirst()) ?? null;
}

export async function getCollectionOptions(app: App): Promise<CollectionOption[]> {
  return (await getCollections(app)).map(({ id, name }) => ({ id, name }));
}

export function hasPublicCollection(db: Reader): Promise<boolean> {
  return hasRows(publicProducts(db).where("collectionId", "is not", null));
}

export function productsInCollection(db: Reader, id: number): ProductQuery {
  return allProducts(db).where("collectionId", "=", id);
}
