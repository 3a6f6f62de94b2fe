import type { Writer } from "@database/connection";
import { linkKeyOf } from "~/features/sales/basket/keys.server";
import { findBasket } from "~/features/sales/basket/queries.server";
import { openBasket, touch } from "~/features/sales/basket/writes.server";
import { DAY, HOUR } from "~/lib/dates";
import { cleanLine, foldText } from "~/lib/turkish-text";
import { t } from "~/locales/translate";
import type { App } from "~/platform/app.server";
import { defineRateLimit } from "~/platform/rate-limit.server";
import { Refusal } from "~/platform/refusal";
import { randomToken } from "~/platform/tokens.server";
import { MAX_LIST_NAME, MAX_LISTS } from "./list";
import { heldLists, type HeldList, type Keys } from "./queries.server";

export const NEW_LISTS_A_DAY = 100;

const namings = defineRateLimit(NEW_LISTS_A_DAY, DAY);

export interface Holder extends Keys {
  network: string;
}

/** The browser's cookies from now on, and what to tell the visitor. */
export interface Outcome extends Keys {
  message: string;
}

/** Renames a list, or makes one of a basket. */
export function nameList(app: App, holder: Holder, id: number | null, typed: string): Promise<Outcome> {
  return withList(app, holder, id, async (tx, list, lists) => {
    const name = checkedName(typed, without(lists, list));
    if (list.name === null) await countNewList(app, holder);
    await writeName(tx, list.id, name, list.linkToken);
    await touch(app, tx, list.id);
    return outcome(lists, holder.basketToken, t("lists:done.name", { name }));
  });
}

export function createList(app: App, holder: Holder, typed: string): Promise<Outcome> {
  return app.db.write(async (tx) => {
    const lists = await heldLists(tx, holder);
    const name = checkedName(typed, lists);
    requireRoom(lists);
    await countNewList(app, holder);
    const { id, token } = await openBasket(app, tx, { token: null, network: holder.network });
    await writeName(tx, id, name, null);
    return switchedTo(token, lists, t("lists:done.create", { name }));
  });
}

export function switchList(app: App, holder: Holder, id: number | null): Promise<Outcome> {
  return withList(app, holder, id, async (tx, list, lists) => {
    await touch(app, tx, list.id);
    return switchedTo(list.key, lists, t("lists:done.open", { name: titleOf(list) }));
  });
}

/** Adds the list of a private link to the browser's own, and switches to it. */
export function openLinked(app: App, holder: Holder, linkToken: string): Promise<Outcome> {
  return app.db.write(async (tx) => {
    const key = linkKeyOf(linkToken);
    const list = await findBasket(tx, "own", key);
    if (!list?.name) throw new Refusal(t("lists:rules.gone"));
    const lists = await heldLists(tx, holder);
    const held = lists.find(({ id }) => id === list.id);
    if (!held) requireRoom(lists);
    await touch(app, tx, list.id);
    return switchedTo(held?.key ?? key, lists, t("lists:done.open", { name: list.name }));
  });
}

/** Shuts out every device that came by the old link. */
export function renewLink(app: App, holder: Holder, id: number | null): Promise<Outcome> {
  return withList(app, holder, id, async (tx, list, lists) => {
    if (!list.isCreator || list.name === null) throw new Refusal(t("lists:rules.notCreator"));
    await writeName(tx, list.id, list.name, null);
    return outcome(lists, holder.basketToken, t("lists:done.renew"));
  });
}

/** `forget` leaves the list to its link and its other devices. */
export function removeList(
  app: App,
  holder: Holder,
  id: number | null,
  way: "delete" | "forget",
): Promise<Outcome> {
  return withList(app, holder, id, async (tx, list, lists) => {
    if (way === "delete") await tx.deleteFrom("baskets").where("id", "=", list.id).execute();
    const active = list.isActive ? null : holder.basketToken;
    return outcome(without(lists, list), active, t(`lists:done.${way}`, { name: titleOf(list) }));
  });
}

/** An id counts only among the lists that the cookies open. */
function withList(
  app: App,
  holder: Holder,
  id: number | null,
  work: (tx: Writer, list: HeldList, lists: HeldList[]) => Promise<Outcome>,
): Promise<Outcome> {
  return app.db.write(async (tx) => {
    const lists = await heldLists(tx, holder);
    const list = lists.find((held) => held.id === id);
    if (!list) throw new Refusal(t("lists:rules.gone"), { status: 404 });
    return work(tx, list, lists);
  });
}

async function writeName(tx: Writer, id: number, name: string, linkToken: string | null): Promise<void> {
  await tx
    .updateTable("baskets")
    .set({ name, linkToken: linkToken ?? randomToken() })
    .where("id", "=", id)
    .execute();
}

function checkedName(typed: string, others: HeldList[]): string {
  const name = cleanLine(typed);
  if (name === "") throw new Refusal(t("lists:rules.noName"));
  if (name.length > MAX_LIST_NAME) throw new Refusal(t("lists:rules.longName", { max: MAX_LIST_NAME }));
  if (others.some((other) => other.name !== null && foldText(other.name) === foldText(name)))
    throw new Refusal(t("lists:rules.taken", { name }));
  return name;
}

function requireRoom(lists: HeldList[]): void {
  if (lists.length >= MAX_LISTS) throw new Refusal(t("lists:rules.full", { max: MAX_LISTS }));
}

async function countNewList(app: App, { network }: Holder): Promise<void> {
  const waitMs = await namings(app, network);
  if (waitMs > 0)
    throw new Refusal(t("lists:rules.busy", { hours: Math.ceil(waitMs / HOUR) }), { status: 429 });
}

function switchedTo(key: string, lists: HeldList[], message: string): Outcome {
  const leavesBasket = lists.some((list) => list.isActive && list.name === null && list.key !== key);
  return {
    basketToken: key,
    listKeys: [...new Set([...lists.map((list) => list.key), key])],
    message: leavesBasket ? `${message} ${t("lists:done.basketKept")}` : message,
  };
}

function outcome(lists: HeldList[], basketToken: string | null, message: string): Outcome {
  return { basketToken, listKeys: lists.map(({ key }) => key), message };
}

function without(lists: HeldList[], list: HeldList): HeldList[] {
  return lists.filter((other) => other !== list);
}

function titleOf({ name }: HeldList): string {
  return name ?? t("site:basket.lists.unnamed");
}
