import type { ServerBuild } from "react-router";
// oxlint-disable-next-line no-restricted-imports -- the build loads this file before aliases resolve
import { prefixOf, type Language } from "../lib/language";

type Manifest = ServerBuild["assets"];

/**
 * The build without the panel's routes, which are most of them. The router goes through every route it has on each
 * request, and a browser downloads the list of them.
 */
export function siteBuild(build: ServerBuild, language: Language): ServerBuild {
  return {
    ...build,
    routes: siteRoutes(build.routes, language),
    assets: siteManifest(build.assets, language),
  };
}

export function siteManifest(manifest: Manifest, language: Language): Manifest {
  const url = manifest.url.replace("manifest-", `site-manifest-${language}-`);
  const own = JSON.stringify({ ...manifest, routes: siteRoutes(manifest.routes, language) });
  return { ...(JSON.parse(withScriptsOf(language, own)) as Manifest), url };
}

/** A language's scripts have their own folder, so that a chunk's relative imports find the ones with its texts. */
export function withScriptsOf(language: Language, text: string): string {
  return text.replace(/\bassets(?=\/[\w.-]+\.js\b)/g, `assets${prefixOf(language)}`);
}

/** A language has the same routes under its own root, so that no route is listed or downloaded twice. */
function siteRoutes<Route extends { id: string; parentId?: string; path?: string }>(
  routes: Record<string, Route | undefined>,
  language: Language,
): Record<string, Route | undefined> {
  const { root } = routes;
  return { ...withoutPanel(routes), root: root && { ...root, path: prefixOf(language).slice(1) } };
}

function withoutPanel<Route extends { id: string; parentId?: string }>(
  routes: Record<string, Route | undefined>,
): Record<string, Route | undefined> {
  const isInPanel = (route: Route | undefined): boolean =>
    route !== undefined && (route.id === "routes/admin/root" || isInPanel(routes[route.parentId ?? ""]));
  return Object.fromEntries(Object.entries(routes).filter(([, route]) => !isInPanel(route)));
}
