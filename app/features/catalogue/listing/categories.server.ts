import type { PublicCategory } from "~/features/catalogue/categories/category";
import { publicCategories } from "~/features/catalogue/categories/queries.server";
import { publicProducts } from "~/features/catalogue/products/queries.server";
import type { App } from "~/platform/app.server";
import { cachedUntilChange } from "~/platform/cache.server";
import { findPictures } from "~/platform/files/images.server";
import { resolveAddress } from "~/platform/slugs.server";

export const listPublicCategories = cachedUntilChange(async (app): Promise<PublicCategory[]> => {
  const db = app.db.read;
  const categories = await publicCategories(db)
    .select(["id", "name", "slug", "description", "imageId", "metaTitle", "metaDescription"])
    .execute();
  const contents = await publicProducts(db)
    .leftJoin("productPhotos", (join) => join.onRef("productId", "=", "products.id").on("position", "=", 0))
    .select(({ fn }) => [
      "categoryId",
      fn.countAll<number>().as("total"),
      fn.min<string | null>("fileId").as("photoId"),
    ])
    .groupBy("categoryId")
    .execute();
  const contentsOf = new Map(contents.map((row) => [row.categoryId, row]));

  const pictureIdOf = (id: number, imageId: string | null): string | null =>
    imageId ?? contentsOf.get(id)?.photoId ?? null;
  const pictures = await findPictures(
    db,
    categories.map(({ id, imageId }) => pictureIdOf(id, imageId)),
  );
  return categories.map(({ imageId, ...category }) => ({
    ...category,
    picture: pictures.get(pictureIdOf(category.id, imageId)) ?? null,
    productCount: contentsOf.get(category.id)?.total ?? 0,
  }));
});

/** By its id, its slug or a slug that it once had. */
export async function findPublicCategory(app: App, address: string): Promise<PublicCategory | null> {
  const categories = await listPublicCategories(app);
  const bySlug = categories.find(({ slug }) => slug === address);
  if (bySlug) return bySlug;
  const id = await resolveAddress(app.db.read, "categories", address);
  return categories.find((category) => category.id === id) ?? null;
}
