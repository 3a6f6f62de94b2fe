import type { PublicCategory } from "~/features/catalogue/categories/category";
import { publicCategories } from "~/features/catalogue/categories/queries.server";
import { getCategoryTree } from "~/features/catalogue/category-tree/queries.server";
import { cachedUntilProductsChange } from "~/features/catalogue/products/cache.server";
import { publicProducts } from "~/features/catalogue/products/queries.server";
import { getProductIndex, inAnyOf } from "~/features/catalogue/search/product-index.server";
import { sizeOf } from "~/features/catalogue/search/product-set";
import { TRANSLATED } from "~/features/settings/translated";
import { inOrderOf } from "~/lib/ordering";
import type { App } from "~/platform/app.server";
import { cachedUntilChange, forAllLanguages } from "~/platform/cache.server";
import { findPictures } from "~/platform/files/images.server";
import { resolveAddress } from "~/platform/slugs.server";
import { getTranslations } from "~/platform/translations.server";

const getPhotoIds = forAllLanguages(cachedUntilProductsChange(readPhotoIds));

/** Of every level: each category, followed by those under it. */
export const listPublicCategories = cachedUntilChange(async (app): Promise<PublicCategory[]> => {
  const db = app.db.read;
  const tree = await getCategoryTree(app);
  const index = await getProductIndex(app);
  const rows = await publicCategories(db)
    .select(["id", "parentId", "name", "slug", "description", "imageId", "metaTitle", "metaDescription"])
    .execute();
  const photoIds = await getPhotoIds(app);
  const translations = await getTranslations(app);
  const categories = inOrderOf(
    tree.all.map(({ id }) => id),
    rows,
  ).map((row) => ({
    ...translations.of(row, TRANSLATED.categories),
    imageId: row.imageId ?? tree.familyOf(row.id).flatMap((id) => photoIds.get(id) ?? [])[0] ?? null,
  }));
  const pictures = await findPictures(
    db,
    categories.map(({ imageId }) => imageId),
  );
  return categories.map(({ imageId, ...category }) => ({
    ...category,
    picture: pictures.get(imageId) ?? null,
    productCount: sizeOf(inAnyOf(index, "categories", [category.id]), index.sets.active),
  }));
});

/** Null gives the top level. */
export async function listCategoriesUnder(app: App, parentId: number | null): Promise<PublicCategory[]> {
  return (await listPublicCategories(app)).filter((category) => category.parentId === parentId);
}

/** By its id, its slug or a slug that it once had. */
export async function findPublicCategory(app: App, address: string): Promise<PublicCategory | null> {
  const categories = await listPublicCategories(app);
  const bySlug = categories.find(({ slug }) => slug === address);
  if (bySlug) return bySlug;
  const id = await resolveAddress(app.db.read, "categories", address);
  return categories.find((category) => category.id === id) ?? null;
}

/** A product's cover for each category, from those that have it as their main one if there are any. */
async function readPhotoIds({ db: { read: db } }: App): Promise<Map<number | null, string>> {
  const covers = publicProducts(db)
    .innerJoin("productPhotos", "productPhotos.productId", "products.id")
    .where("position", "=", 0)
    .select(({ fn }) => fn.min<string>("fileId").as("fileId"));
  const others = await covers
    .innerJoin("productCategories", "productCategories.productId", "products.id")
    .select("productCategories.categoryId")
    .groupBy("productCategories.categoryId")
    .execute();
  const main = await covers.select("categoryId").groupBy("categoryId").execute();
  return new Map([...others, ...main].map(({ categoryId, fileId }) => [categoryId, fileId]));
}
