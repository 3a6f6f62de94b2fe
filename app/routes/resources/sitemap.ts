import { setImmediate as nextTurn } from "node:timers/promises";
import { chunksOf } from "@database/bulk";
import { readCatalogueSitemap } from "~/features/catalogue/listing/sitemap.server";
import { blogSitemapEntries } from "~/features/content/blog/queries.server";
import { getSite } from "~/features/content/layout/queries.server";
import { ownPageSitemap } from "~/features/content/own-pages/queries.server";
import { projectSitemap } from "~/features/content/projects/queries.server";
import { campaignSitemap } from "~/features/pricing/campaigns/public.server";
import { englishSetting } from "~/features/settings/settings.server";
import { href, type StaticPath } from "~/lib/href";
import { currentLanguage, DEFAULT_LANGUAGE, LANGUAGES, prefixOf } from "~/lib/language";
import type { RouteHandle } from "~/lib/route-handle";
import type { SitemapEntry } from "~/lib/sitemap";
import { inLanguage } from "~/locales/texts.server";
import type { App } from "~/platform/app.server";
import { appContext } from "~/platform/context.server";
import type { Route } from "./+types/sitemap";

const PAGES: StaticPath[] = ["/", "/products", "/categories", "/about", "/contact", "/faq", "/privacy"];
// The protocol's limit for one file.
const MAX_ENTRIES = 50_000;
const ENTRIES_A_TURN = 5000;
const OPENING =
  '<?xml version="1.0" encoding="UTF-8"?><urlset xmlns="http://www.sitemaps.org/schemas/sitemap/0.9">';

export const handle: RouteHandle = { cache: "untilChange" };

export async function loader({ url, context }: Route.LoaderArgs): Promise<Response> {
  const app = context.get(appContext);
  const languages = (await englishSetting.get(app)).isOn ? LANGUAGES : [DEFAULT_LANGUAGE];
  const catalogueEntries = await readCatalogueSitemap(app.db.read);
  const entries = (
    await Promise.all(
      languages.map((language) =>
        inLanguage(language, async () => (await listPages(app)).concat(catalogueEntries())),
      ),
    )
  ).flat();

  // An XML library takes seconds over this many. Slugs are plain, and a host has no other sign to escape.
  const origin = url.origin.replaceAll("&", "&amp;");
  // In pieces, because one string of this size makes the garbage collector stall the server.
  const pieces = [Buffer.from(OPENING)];
  for (const chunk of chunksOf(entries.slice(0, MAX_ENTRIES), ENTRIES_A_TURN)) {
    pieces.push(Buffer.from(xmlOf(chunk, origin)));
    await nextTurn();
  }
  pieces.push(Buffer.from("</urlset>"));
  return new Response(Buffer.concat(pieces), {
    headers: { "Content-Type": "application/xml; charset=utf-8" },
  });
}

function xmlOf(entries: SitemapEntry[], origin: string): string {
  // An import gives thousands of products the same instant.
  const instants = [...new Set(entries.map(({ updatedAt }) => updatedAt))];
  const modified = new Map(
    instants.map((at) => [at, at ? `<lastmod>${new Date(at).toISOString()}</lastmod>` : ""]),
  );
  return entries
    .map(({ path, updatedAt }) => `<url><loc>${origin}${path}</loc>${modified.get(updatedAt)}</url>`)
    .join("");
}

async function listPages(app: App): Promise<SitemapEntry[]> {
  const unused = new Set(
    (await getSite(app)).unused.map((section) => `${prefixOf(currentLanguage())}/${section}`),
  );
  const entries: SitemapEntry[] = [
    ...PAGES.map((path) => ({ path: href(path) })),
    ...(await campaignSitemap(app)),
    ...(await blogSitemapEntries(app.db.read)),
    ...(await projectSitemap(app)),
    ...(await ownPageSitemap(app)),
  ];
  return entries.filter(({ path }) => !unused.has(path));
}
