import { Readable } from "node:stream";
import { setImmediate as nextTurn } from "node:timers/promises";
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
const ENTRIES_A_TURN = 2500;
const OPENING =
  '<?xml version="1.0" encoding="UTF-8"?><urlset xmlns="http://www.sitemaps.org/schemas/sitemap/0.9">';

export const handle: RouteHandle = { cache: "untilChange" };

export async function loader({ url, context }: Route.LoaderArgs): Promise<Response> {
  const app = context.get(appContext);
  const languages = (await englishSetting.get(app)).isOn ? LANGUAGES : [DEFAULT_LANGUAGE];
  const catalogueEntries = await readCatalogueSitemap(app.db.read);
  const groups: Iterable<SitemapEntry>[] = [];
  for (const language of languages)
    groups.push(...(await inLanguage(language, async () => [await listPages(app), catalogueEntries()])));
  // An XML library takes seconds over this many. Slugs are plain, and a host has no other sign to escape.
  const xml = Readable.from(piecesOf(groups, url.origin.replaceAll("&", "&amp;")));
  return new Response(Readable.toWeb(xml) as ReadableStream, {
    headers: { "Content-Type": "application/xml; charset=utf-8" },
  });
}

/** One string of this size would make the garbage collector stall the server. */
async function* piecesOf(groups: Iterable<SitemapEntry>[], origin: string): AsyncGenerator<Buffer> {
  // An import gives thousands of products the same instant.
  const modified = new Map<number, string>();
  let piece = OPENING;
  let total = 0;
  for (const entries of groups) {
    for (const { path, updatedAt: at } of entries) {
      if (++total > MAX_ENTRIES) break;
      if (at && !modified.has(at)) modified.set(at, `<lastmod>${new Date(at).toISOString()}</lastmod>`);
      piece += `<url><loc>${origin}${path}</loc>${at ? modified.get(at) : ""}</url>`;
      if (total % ENTRIES_A_TURN > 0) continue;
      yield Buffer.from(piece);
      piece = "";
      await nextTurn();
    }
  }
  yield Buffer.from(`${piece}</urlset>`);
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
