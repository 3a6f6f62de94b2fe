import type { ServerBuild } from "react-router";

type Manifest = ServerBuild["assets"];

/**
 * The build without the panel's routes, which are most of them. The router goes through every route it has on each
 * request, and a browser downloads the list of them.
 */
export function siteBuild(build: ServerBuild): ServerBuild {
  return { ...build, routes: withoutPanel(build.routes), assets: siteManifest(build.assets) };
}

export function siteManifest(manifest: Manifest): Manifest {
  const url = manifest.url.replace("manifest-", "site-manifest-");
  return { ...manifest, url, routes: withoutPanel(manifest.routes) };
}

function withoutPanel<Route extends { id: string; parentId?: string }>(
  routes: Record<string, Route | undefined>,
): Record<string, Route | undefined> {
  const isInPanel = (route: Route | undefined): boolean =>
    route !== undefined && (route.id === "routes/admin/root" || isInPanel(routes[route.parentId ?? ""]));
  return Object.fromEntries(Object.entries(routes).filter(([, route]) => !isInPanel(route)));
}
