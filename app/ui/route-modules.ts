import { matchRoutes, type DataRouter, type ServerBuild } from "react-router";

// When the router cannot import a route's script it reloads the document, which without a connection ends on the
// browser's error page. So scripts are fetched into the browser's cache before the router may ask for them.
// The router has no public API for this, so only this file reads its globals. The browser test of a link that meets
// no connection fails if an upgrade changes them.

declare const window: {
  __reactRouterDataRouter: DataRouter;
  __reactRouterManifest: ServerBuild["assets"];
  __reactRouterRouteModules: Record<string, unknown>;
};

const fetched = new Set<string>();

export function hasRouteModules(address: string): boolean {
  return missingModules(address).length === 0;
}

/** False when the server cannot be reached. A script that an upgrade has removed is left to the router's reload. */
export async function fetchRouteModules(address: string): Promise<boolean> {
  const arrivals = missingModules(address).map(async (file) => {
    const response = await fetch(file);
    await response.blob();
    if (response.status < 500) fetched.add(file);
  });
  await Promise.allSettled(arrivals);
  return hasRouteModules(address);
}

function missingModules(address: string): string[] {
  const {
    __reactRouterDataRouter: router,
    __reactRouterManifest: manifest,
    __reactRouterRouteModules: loaded,
  } = window;
  const filesOf = (id: string): string[] => {
    const route = manifest.routes[id];
    if (!route) return [];
    const { module, imports = [], clientActionModule, clientLoaderModule, clientMiddlewareModule } = route;
    return [
      module,
      ...imports,
      clientActionModule ?? [],
      clientLoaderModule ?? [],
      clientMiddlewareModule ?? [],
    ].flat();
  };
  const ids = (matchRoutes(router.routes, address) ?? [])
    .map(({ route }) => route.id)
    .filter((id) => !loaded[id]);
  const present = new Set(Object.keys(loaded).flatMap((id) => (loaded[id] ? filesOf(id) : [])));
  return [...new Set(ids.flatMap(filesOf))].filter((file) => !present.has(file) && !fetched.has(file));
}
