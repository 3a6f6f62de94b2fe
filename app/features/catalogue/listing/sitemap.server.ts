import type { Reader } from "@database/connection";
import { columnsOf } from "@database/expressions";
import { publicCategories } from "~/features/catalogue/categories/queries.server";
import { publicProducts } from "~/features/catalogue/products/queries.server";
import { href } from "~/lib/href";
import type { SitemapEntry } from "~/lib/sitemap";

/** Reads once for all languages. Its function gives the entries in the current one. */
export async function readCatalogueSitemap(db: Reader): Promise<() => SitemapEntry[]> {
  const products = await columnsOf(db, publicProducts(db).select(["slug", "updatedAt"]).orderBy("id"), [
    "slug",
    "updatedAt",
  ]);
  const categories = await publicCategories(db).select("slug").orderBy("id").execute();
  const collections = await db
    .selectFrom("collections")
    .select("slug")
    .where("id", "in", publicProducts(db).select("collectionId"))
    .orderBy("id")
    .execute();
  return () => {
    const prefix = href("/product/:slug", { slug: "-" }).slice(0, -1);
    return [
      ...(collections.length > 0 ? [{ path: href("/collections") }] : []),
      ...collections.map(({ slug }) => ({ path: href("/collection/:slug", { slug }) })),
      ...categories.map(({ slug }) => ({ path: href("/category/:slug", { slug }) })),
      ...products.slug.map((slug, index) => ({ path: prefix + slug, updatedAt: products.updatedAt[index] })),
    ];
  };
}
