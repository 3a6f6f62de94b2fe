import type { Reader } from "@database/connection";
import { columnsOf } from "@database/expressions";
import { publicCategories } from "~/features/catalogue/categories/queries.server";
import { publicProducts } from "~/features/catalogue/products/queries.server";
import { href } from "~/lib/href";
import type { SitemapEntry } from "~/lib/sitemap";

/** Reads once for all languages. Its function gives the entries in the current one. */
export async function readCatalogueSitemap(db: Reader): Promise<() => Iterable<SitemapEntry>> {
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
  // Products come one by one as they are written, so that thousands are never in memory together.
  function* withProducts(pages: SitemapEntry[], prefix: string): Generator<SitemapEntry> {
    yield* pages;
    for (const [row, slug] of products.slug.entries())
      yield { path: prefix + slug, updatedAt: products.updatedAt[row] };
  }
  return () => {
    const pages = [
      ...(collections.length > 0 ? [{ path: href("/collections") }] : []),
      ...collections.map(({ slug }) => ({ path: href("/collection/:slug", { slug }) })),
      ...categories.map(({ slug }) => ({ path: href("/category/:slug", { slug }) })),
    ];
    return withProducts(pages, href("/product/:slug", { slug: "-" }).slice(0, -1));
  };
}
