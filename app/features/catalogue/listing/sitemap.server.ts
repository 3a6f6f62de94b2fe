import { href } from "~/lib/href";
import { publicProducts } from "~/features/catalogue/products/queries.server";
import type { SitemapEntry } from "~/lib/sitemap";
import type { App } from "~/platform/app.server";
import { listPublicCategories } from "./categories.server";

export async function catalogueSitemap(app: App): Promise<SitemapEntry[]> {
  const products = await publicProducts(app.db.read).select(["slug", "updatedAt"]).orderBy("id").execute();
  const prefix = href("/product/:slug", { slug: "-" }).slice(0, -1);
  return [
    ...(await listPublicCategories(app)).map(({ slug }) => ({ path: href("/category/:slug", { slug }) })),
    ...products.map(({ slug, updatedAt }) => ({ path: prefix + slug, updatedAt })),
  ];
}
