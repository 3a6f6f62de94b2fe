import { setImmediate as nextTurn } from "node:timers/promises";
import { redirect } from "react-router";
import { chunksOf } from "@database/bulk";
import { cachedUntilProductsChange } from "~/features/catalogue/products/cache.server";
import { allProducts } from "~/features/catalogue/products/queries.server";
import { href } from "~/lib/href";
import { DEFAULT_LANGUAGE } from "~/lib/language";
import { isPanelPath } from "~/lib/panel-path";
import { linesOf } from "~/lib/turkish-text";
import { inLanguage } from "~/locales/texts.server";
import type { App } from "~/platform/app.server";
import { forAllLanguages } from "~/platform/cache.server";
import { appContext, type RouteArgs } from "~/platform/context.server";
import { shownSite } from "~/platform/shown-site.server";
import { parseOldAddress, type OldAddress } from "./address.server";
import { findLivePage } from "./pages.server";

const PRODUCTS_A_TURN = 1000;

/** By key, the products that name an address under Eski Adres. */
export const getProductAddresses = forAllLanguages(
  cachedUntilProductsChange(async (app) => {
    const rows = await allProducts(app.db.read)
      .select(["id", "oldAddresses"])
      .where("oldAddresses", "<>", "")
      .orderBy("active")
      .execute();
    const ids = new Map<string, number>();
    for (const chunk of chunksOf(rows, PRODUCTS_A_TURN)) {
      await nextTurn();
      for (const { id, oldAddresses } of chunk)
        for (const text of linesOf(oldAddresses)) ids.set(parseOldAddress(text)?.key ?? "", id);
    }
    ids.delete("");
    ids.delete("/");
    return ids;
  }),
);

/** The live page that an old address leads to. A query that no redirect names is ignored, except on the home page. */
export async function findRedirect(app: App, { key, pathKey }: OldAddress): Promise<string | null> {
  for (const each of new Set([key, pathKey])) {
    const row = await app.db.read
      .selectFrom("redirects")
      .select("target")
      .where("key", "=", each)
      .executeTakeFirst();
    const id = row ? undefined : (await getProductAddresses(shownSite(app))).get(each);
    const target = id ? href("/product/:slug", { slug: String(id) }) : row?.target;
    if (target) return (await findLivePage(app, target))?.path ?? null;
  }
  return null;
}

/** Whether a redirect names exactly this address, with its query. */
export async function isOldAddress(app: App, url: URL): Promise<boolean> {
  const old = parseOldAddress(url.href);
  return old !== null && (await findRedirect(app, { ...old, pathKey: old.key })) !== null;
}

/** Middleware. It acts only where the site has nothing, so a redirect never hides a page, and cannot loop. */
export async function redirectOldAddresses(
  { request, context }: RouteArgs,
  next: () => Promise<Response>,
): Promise<Response> {
  const response = await next();
  if (response.status !== 404 && !request.url.includes("/?")) return response;
  const { pathname, search, origin } = new URL(request.url);
  const isPage =
    ["GET", "HEAD"].includes(request.method) && !isPanelPath(pathname) && !pathname.endsWith(".data");
  // WordPress's /?p=123 would open the home page.
  const old =
    isPage && (response.status === 404 || pathname === "/") && parseOldAddress(origin + pathname + search);
  const path = old && (await inLanguage(DEFAULT_LANGUAGE, () => findRedirect(context.get(appContext), old)));
  return path ? redirect(origin + path, 301) : response;
}
