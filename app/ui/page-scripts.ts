import { matchRoutes, type DataRouter, type ServerBuild } from "react-router";

// When the router cannot import a route's script it reloads the document, which without a connection ends on the
// browser's error page. So scripts are fetched into the browser's cache before the router may ask for them.

declare const window: {
  __reactRouterDataRouter: DataRouter;
  __reactRouterManifest: ServerBuild["assets"];
  __reactRouterRouteModules: Record<string, unknown>;
};

const fetched = new Set<string>();

export function hasScripts(address: string): boolean {
  return missingScripts(address).length === 0;
}

/** False when the server cannot be reached. A script that an upgrade has removed is left to the router's reload. */
export async function fetchScripts(address: string): Promise<boolean> {
  const arrivals = missingScripts(address).map(async (file) => {
    const response = await fetch(file);
    await response.blob();
    if (response.status < 500) fetched.add(file);
  });
  await Promise.allSettled(arrivals);
  return hasScripts(address);
}

function missingScripts(address: string): string[] {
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
