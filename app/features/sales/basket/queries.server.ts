import type { Selectable, SelectQueryBuilder } from "kysely";
import type { Reader } from "@database/connection";
import { anyOf, countOf } from "@database/expressions";
import type { Tables } from "@database/tables";
import { finishesOfProducts } from "~/features/catalogue/finishes/queries.server";
import { availabilityOf } from "~/features/catalogue/products/product";
import { publicProducts } from "~/features/catalogue/products/queries.server";
import { catalogueLines } from "~/features/sales/quotes/catalogue-lines.server";
import { HOUR } from "~/lib/dates";
import type { App } from "~/platform/app.server";
import { findPictures } from "~/platform/files/images.server";
import { hashOf } from "~/platform/tokens.server";
import type { BasketLine, RemovedLine } from "./basket";

export const REMOVED_KEPT_MS = HOUR;

export type StoredLine = Selectable<Tables["basketLines"]>;

export interface Offered {
  id: number;
  slug: string;
  code: string;
  name: string;
  minQuantity: number;
  isSoldOut: boolean;
  finishes: BasketLine["finishes"];
}

/** A link's token never opens a basket as a cookie, nor a cookie's as a link. */
export async function findBasket(
  db: Reader,
  kind: Tables["baskets"]["kind"],
  token: string | null,
): Promise<Omit<Selectable<Tables["baskets"]>, "tokenHash" | "kind"> | undefined> {
  if (!token) return undefined;
  return db
    .selectFrom("baskets")
    .select(["id", "sourceId", "touchedAt", "lastAdded"])
    .where("tokenHash", "=", hashOf(token))
    .where("kind", "=", kind)
    .executeTakeFirst();
}

/** What every page knows of the visitor's basket. */
export async function glanceAtBasket(
  db: Reader,
  token: string | null,
): Promise<{ count: number; changedAt: number } | null> {
  const basket = await findBasket(db, "own", token);
  return basket ? { count: await countOf(heldLines(db, basket.id)), changedAt: basket.touchedAt } : null;
}

export async function readBasket(app: App, token: string | null): Promise<BasketLine[]> {
  const basket = await findBasket(app.db.read, "own", token);
  return basket ? readLines(app.db.read, basket.id, app.now()) : [];
}

export async function readRemoved(app: App, token: string | null): Promise<RemovedLine[]> {
  const basket = await findBasket(app.db.read, "own", token);
  if (!basket) return [];
  return app.db.read
    .selectFrom("basketLines")
    .select(["id", "name", "finish", "quantity"])
    .where("basketId", "=", basket.id)
    .where("removedAt", ">", app.now() - REMOVED_KEPT_MS)
    .orderBy("id")
    .execute();
}

/** `isOwn` when the reader is the visitor who shared it. */
export async function readShared(
  app: App,
  linkToken: string,
  readerToken: string | null,
): Promise<{ lines: BasketLine[]; isOwn: boolean } | null> {
  const db = app.db.read;
  const shared = await findBasket(db, "shared", linkToken);
  if (!shared) return null;
  const own = await findBasket(db, "own", readerToken);
  return { lines: await readLines(db, shared.id, app.now()), isOwn: own?.id === shared.sourceId };
}

export function storedLines(db: Reader, basketId: number): Promise<StoredLine[]> {
  return heldLines(db, basketId).selectAll().orderBy("id").execute();
}

function heldLines(db: Reader, basketId: number): SelectQueryBuilder<Tables, "basketLines", object> {
  return db.selectFrom("basketLines").where("basketId", "=", basketId).where("removedAt", "is", null);
}

/** Those of the products that a visitor may see. */
export async function offeredProducts(
  db: Reader,
  items: { productId: number | null }[],
): Promise<Map<number | null, Offered>> {
  const ids = items.flatMap(({ productId }) => productId ?? []);
  const rows = await publicProducts(db)
    .select(["id", "slug", "code", "name", "minQuantity", "stock", "leadTimeDays"])
    .where("id", "in", anyOf(ids))
    .execute();
  const finishesOf = await finishesOfProducts(db, ids);
  return new Map(
    rows.map(({ stock, leadTimeDays, ...row }) => [
      row.id,
      {
        ...row,
        isSoldOut: availabilityOf({ stock, leadTimeDays }) === "soldOut",
        finishes: finishesOf(row.id).map(({ id, name }) => ({ id, name })),
      },
    ]),
  );
}

export async function readLines(db: Reader, basketId: number, now: number): Promise<BasketLine[]> {
  const stored = await storedLines(db, basketId);
  const products = await offeredProducts(db, stored);
  const ids = [...products.values()].map(({ id }) => id);
  const price = await catalogueLines(db, ids, "buyer", now);
  const priced = stored.map(({ productId, ...line }) =>
    productId
      ? price(
          { ...line, productId, variantId: null, finishIds: line.finishId ? [line.finishId] : [] },
          line.quantity,
        )
      : null,
  );
  const pictures = await findPictures(
    db,
    priced.map((line) => line?.photoId ?? null),
  );

  return stored.map(({ id, quantity, note, ...line }, index) => {
    const offered = products.get(line.productId);
    const today = priced[index];
    return {
      id,
      quantity,
      note,
      product: offered
        ? { id: offered.id, slug: offered.slug, code: offered.code, isSoldOut: offered.isSoldOut }
        : null,
      name: offered?.name ?? line.name,
      picture: pictures.get(today?.photoId ?? null) ?? null,
      finishId: today?.finish ? line.finishId : null,
      finish: today?.finish ?? line.finish,
      lostFinish: today?.finish === "" ? line.finish : "",
      finishes: offered?.finishes ?? [],
      minQuantity: offered?.minQuantity ?? 1,
      unitKurus: today?.unitKurus ?? null,
      discountBasisPoints: 0,
      vatPercent: today?.vatPercent ?? 0,
    };
  });
}
