import { getProductIndex } from "~/features/catalogue/search/product-index.server";
import { has } from "~/features/catalogue/search/product-set";
import { glanceAtBasket } from "~/features/sales/basket/queries.server";
import type { App } from "~/platform/app.server";
import type { Cookies } from "~/platform/cookies.server";
import { liveSite, shownSite } from "~/platform/shown-site.server";
import type { Visitor } from "./visitor";
export async function findVisitor(
  app: App,
  { favoriteIds, basketToken }: Pick<Cookies, "favoriteIds" | "basketToken">,
): Promise<Visitor> {
  const basket = await glanceAtBasket(liveSite(app).db.read, basketToken);
  const index = favoriteIds.length > 0 ? await getProductIndex(shownSite(app)) : null;
  return {
    favoriteIds: index ? favoriteIds.filter((id) => has(index.sets.active, index.positions[id] ?? -1)) : [],
    basketCount: basket?.count ?? 0,
    basketChangedAt: basket?.changedAt ?? 0,
  };
}
