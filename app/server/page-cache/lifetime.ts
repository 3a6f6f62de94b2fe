import { LRUCache } from "lru-cache";
import { matchRoutes, type RouteObject, type ServerBuild } from "react-router";
import { nextLossOfNovelty } from "~/features/catalogue/listing/novelty.server";
import { isListParameter } from "~/features/catalogue/listing/parameters.server";
import { getDiscounts } from "~/features/pricing/prices/discounts.server";
import { DAY, dayOf, startOf } from "~/lib/dates";
import type { CacheLifetime, RouteHandle } from "~/lib/route-handle";
import type { App } from "~/platform/app.server";

const DATA_SUFFIX = /((?<=\/)_)?\.data$/;

export interface CacheRule {
  lifetime: CacheLifetime;
  reads: (parameter: string) => boolean;
}

/** Gives a function that finds what the route that answers a path, or its data request, says in its `handle`. */
export function cacheRules(routes: ServerBuild["routes"]): (pathname: string) => CacheRule | undefined {
  const childrenOf = (parentId?: string): RouteObject[] =>
    Object.values(routes).flatMap((route) => {
      if (!route || route.parentId !== parentId) return [];
      const {
        id,
        path,
        index,
        module: { handle },
      } = route;
      return index ? { path, handle, index } : { path, handle, children: childrenOf(id) };
    });
  const tree = childrenOf();
  const named = new Set(Object.values(routes).flatMap((route) => route?.path?.split("/") ?? []));
  // The router ranks all its routes for each match, so paths that differ only in a slug share one.
  const handles = new LRUCache<string, RouteHandle>({
    max: 500,
    memoMethod: (shape) => (matchRoutes(tree, shape)?.at(-1)?.route.handle as RouteHandle | undefined) ?? {},
  });
  return (pathname) => {
    const shape = pathname
      .replace(DATA_SUFFIX, "")
      .replace(/[^/]+/g, (part) => (named.has(part) ? part : "-"));
    const { cache, query = [], hasFilters } = handles.memo(shape);
    const reads = (name: string): boolean =>
      query.includes(name) ||
      (name === "_routes" && DATA_SUFFIX.test(pathname)) ||
      (hasFilters === true && isListParameter(name));
    return cache && { lifetime: cache, reads };
  };
}

/** The first instant at which the clock alone may change a public page. */
export async function expiryOf(app: App, lifetime: CacheLifetime, now: number): Promise<number> {
  if (lifetime === "oneSecond") return now - (now % 1000) + 1000;
  const campaignTurns = (await getDiscounts(app)).flatMap(({ startsAt, endsAt }) => [startsAt, endsAt]);
  const midnight = startOf(dayOf(now)) + DAY;
  return Math.min(
    midnight,
    await nextLossOfNovelty(app.db.read, now),
    ...campaignTurns.filter((turn) => turn > now),
  );
}
