import type { Reader } from "@database/connection";
import type { Contents } from "~/features/sales/basket/basket";
import { isLinkKey, linkKeyOf } from "~/features/sales/basket/keys.server";
import { contentsOf, findBasket, glanceAtBasket, storedAreas } from "~/features/sales/basket/queries.server";
import { DAY } from "~/lib/dates";
import type { App } from "~/platform/app.server";
import { BASKET_DAYS, LIST_DAYS, type Cookies } from "~/platform/cookies.server";
import type { ListsGlance, ListSummary } from "./list";

/** All that tells which lists are a visitor's. The server keeps nothing that ties one list to another. */
export type Keys = Pick<Cookies, "basketToken" | "listKeys">;

export interface HeldList extends ListSummary {
  key: string;
}

/** Oldest first, without those that are gone, and without an empty basket that has no name. */
export async function heldLists(db: Reader, { basketToken, listKeys }: Keys): Promise<HeldList[]> {
  const lists = new Map<number, HeldList>();
  for (const key of new Set([basketToken ?? "", ...listKeys])) {
    const basket = await findBasket(db, "own", key);
    if (!basket || lists.has(basket.id)) continue;
    const { id, name, linkToken, touchedAt } = basket;
    const lineCount = (await glanceAtBasket(db, key))?.count ?? 0;
    const areaCount = (await storedAreas(db, id)).length;
    if (name === null && lineCount + areaCount === 0) continue;
    const keptUntil = touchedAt + (name === null ? BASKET_DAYS : LIST_DAYS) * DAY;
    const standing = { isActive: key === basketToken, isCreator: !isLinkKey(key) };
    lists.set(id, { key, id, name, linkToken, lineCount, areaCount, keptUntil, ...standing });
  }
  return [...lists.values()].sort((a, b) => a.id - b.id);
}

/** The cookies' keys stay out of the page. */
export async function readLists(app: App, keys: Keys): Promise<ListSummary[]> {
  return (await heldLists(app.db.read, keys)).map(({ key: _key, ...list }) => list);
}

export async function glanceAtLists(app: App, keys: Keys): Promise<ListsGlance> {
  const basket = await findBasket(app.db.read, "own", keys.basketToken);
  const lists = await heldLists(app.db.read, keys);
  const hasLists = lists.some(({ name, isActive }) => name !== null || !isActive);
  return { id: basket?.id ?? null, name: basket?.name ?? null, total: lists.length, hasLists };
}

export interface LinkedList extends Contents {
  name: string;
  /** The reader has a basket of their own open. */
  hasOther: boolean;
}

/** What a private link shows before it is opened. */
export async function readLinked(app: App, linkToken: string, keys: Keys): Promise<LinkedList | null> {
  const db = app.db.read;
  const list = await findBasket(db, "own", linkKeyOf(linkToken));
  if (!list?.name) return null;
  const hasOther = (await heldLists(db, keys)).some(({ id, isActive }) => isActive && id !== list.id);
  return { ...(await contentsOf(db, list.id, app.now())), name: list.name, hasOther };
}
