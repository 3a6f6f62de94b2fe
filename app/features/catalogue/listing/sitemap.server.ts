import { columnsOf } from "@database/expressions";
import type { Reader } from "@database/connection";
import { href } from "~/lib/href";
import { publicProducts } from "~/features/catalogue/products/queries.server";
import type { SitemapEntry } from "~/lib/sitemap";
import type { App } from "~/platform/app.server";
import { listPublicCategories } from "./categories.server";

export interface SitemapProducts {
  slug: string[];
  updatedAt: number[];
}

/** Read once for all languages. */
export function readSitemapProducts(db: Reader): Promise<SitemapProducts> {
  return columnsOf(db, publicProducts(db).select(["slug", "updatedAt"]).orderBy("id"), ["slug", "updatedAt"]);
}

export async function catalogueSitemap(app: App, products: SitemapProducts): Promise<SitemapEntry[]> {
  const prefix = href("/product/:slug", { slug: "-" }).slice(0, -1);
  return [
    ...(await listPublicCategories(app)).map(({ slug }) => ({ path: href("/category/:slug", { slug }) })),
    ...products.slug.map((slug, index) => ({ path: prefix + slug, updatedAt: products.updatedAt[index] })),
  ];
}
