import type { Reader } from "@database/connection";
import { anyOf } from "@database/expressions";
import { allProducts, IS_PUBLIC } from "~/features/catalogue/products/queries.server";
import { onPage, pagingFor, type Paging } from "~/lib/paging";
import type { Picture } from "~/lib/picture";
import { excerpt, foldText } from "~/lib/turkish-text";
import { findPictures } from "~/platform/files/images.server";
import type { Collection, CollectionOption } from "./collection";
import { findCollection, listCollections } from "./queries.server";

const SUMMARY_LENGTH = 160;

export interface AdminCollection extends Pick<Collection, "id" | "name" | "slug"> {
  summary: string;
  picture: Picture | null;
  /** Includes inactive products. */
  productCount: number;
  /** It has an active product. */
  isPublic: boolean;
}

export interface Membership extends CollectionOption {
  productId: number;
}

export interface AdminCollectionPage {
  collections: AdminCollection[];
  paging: Paging;
  /** Whatever was searched for. */
  total: number;
}

export async function listAdminCollections(
  db: Reader,
  search: string,
  page: number,
): Promise<AdminCollectionPage> {
  const all = await listCollections(db);
  const matching = all.filter(({ name }) => foldText(name).includes(foldText(search)));
  const paging = pagingFor(page, matching.length);
  return { collections: await describe(db, onPage(matching, paging)), paging, total: all.length };
}

export async function findAdminCollection(db: Reader, id: number): Promise<AdminCollection | null> {
  const collection = await findCollection(db, id);
  return (collection && (await describe(db, [collection]))[0]) ?? null;
}

/** For those of the products that are in one. */
export function collectionsOfProducts(db: Reader, ids: number[]): Promise<Membership[]> {
  return allProducts(db, ids)
    .innerJoin("collections", "collections.id", "products.collectionId")
    .select(["products.id as productId", "collections.id", "collections.name"])
    .execute();
}

async function describe(db: Reader, collections: Collection[]): Promise<AdminCollection[]> {
  const counts = await allProducts(db)
    .select(({ fn }) => [
      "collectionId",
      fn.countAll<number>().as("total"),
      fn.countAll<number>().filterWhere(IS_PUBLIC).as("active"),
    ])
    .where("collectionId", "in", anyOf(collections.map(({ id }) => id)))
    .groupBy("collectionId")
    .execute();
  const pictures = await findPictures(
    db,
    collections.map(({ imageId }) => imageId),
  );
  return collections.map(({ id, name, slug, description, imageId }) => {
    const { total = 0, active = 0 } = counts.find(({ collectionId }) => collectionId === id) ?? {};
    return {
      id,
      name,
      slug,
      summary: excerpt(description, SUMMARY_LENGTH),
      picture: pictures.get(imageId) ?? null,
      productCount: total,
      isPublic: active > 0,
    };
  });
}
