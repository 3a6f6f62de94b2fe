import { blogSitemapEntries } from "~/features/blog/queries.server";
import { campaignSitemap } from "~/features/campaigns/public.server";
import { catalogueSitemap } from "~/features/catalogue/sitemap.server";
import type { SitemapEntry } from "~/lib/sitemap";
import { appContext } from "~/platform/context.server";
import type { Route } from "./+types/sitemap";

const PAGES = ["/", "/products", "/categories", "/about", "/contact", "/faq", "/privacy"];
// The protocol's limit for one file.
const MAX_ENTRIES = 50_000;

export async function loader({ url, context }: Route.LoaderArgs): Promise<Response> {
  const app = context.get(appContext);
  const entries: SitemapEntry[] = [
    ...PAGES.map((path) => ({ path })),
    ...(await campaignSitemap(app)),
    ...(await blogSitemapEntries(app.db.read)),
    ...(await catalogueSitemap(app)),
  ];

  // Loaded on demand, so that it does not slow the start.
  const { create } = await import("xmlbuilder2");
  const urlset = create({ encoding: "UTF-8" }).ele("http://www.sitemaps.org/schemas/sitemap/0.9", "urlset");
  for (const { path, updatedAt } of entries.slice(0, MAX_ENTRIES)) {
    const entry = urlset.ele("url");
    entry.ele("loc").txt(url.origin + path);
    if (updatedAt) entry.ele("lastmod").txt(new Date(updatedAt).toISOString());
  }
  return new Response(urlset.end(), { headers: { "Content-Type": "application/xml; charset=utf-8" } });
}
