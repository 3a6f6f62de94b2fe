import type { Reader } from "@database/connection";
import { formatNumber } from "~/lib/numbers";
import { DAY, MINUTE } from "~/lib/dates";
import { t } from "~/locales/translate";
import type { App } from "~/platform/app.server";
import { BASKET_DAYS } from "~/platform/cookies.server";
import { Refusal } from "~/platform/refusal";
import { hashOf } from "~/platform/tokens.server";
import { nameWithFinish, parseQuantity, quantityProblem } from "./basket";
import {
  findBasket,
  offeredProducts,
  REMOVED_KEPT_MS,
  storedLines,
  type Offered,
  type StoredLine,
} from "./queries.server";
import {
  copyOf,
  createBasket,
  openBasket,
  putLines,
  touch,
  twinOf,
  type NewLine,
  type Visitor,
} from "./writes.server";

// A basket is no content: these write without activity, so they empty no cache and reload no open page.

const DOUBLE_TAP_MS = 2000;
const IMPATIENT_TAP_MS = MINUTE;

export interface Added {
  /** For the cookie. */
  token: string;
  message: string;
}

/**
 * Without a finish it takes the pictured one, and without a quantity the minimum. `seen` is the basket's last change
 * that the page knew of.
 */
export function addProduct(
  app: App,
  visitor: Visitor,
  pick: { productId: number; finishId?: number; quantity?: string; seen?: number },
): Promise<Added> {
  return app.db.write(async (tx) => {
    const product = (await offeredProducts(tx, [pick])).get(pick.productId);
    if (!product) throw new Refusal(t("site:product.notFoundText"));
    const line = await lineFor(tx, product, pick.finishId);
    const quantity = pick.quantity === undefined ? line.quantity : parseQuantity(pick.quantity);
    if (!quantity) throw new Refusal(quantityProblem(quantity, product.minQuantity) ?? "");

    const added = (token: string, total: number): Added => ({
      token,
      message: t("site:basket.addedOne", { product: nameWithFinish(line), total: formatNumber(total) }),
    });

    const tap = [line.productId, line.finishId, quantity].join();
    const earlier = await findBasket(tx, "own", visitor.token);
    if (visitor.token && earlier?.lastAdded === tap && isSameTap(earlier.touchedAt, app.now(), pick.seen)) {
      const held = twinOf(line, await storedLines(tx, earlier.id));
      if (held) return added(visitor.token, held.quantity);
    }

    const basket = await openBasket(app, tx, visitor);
    let total = 0;
    await putLines(app, tx, basket, [{ ...line, quantity }], (held, more) => {
      total = held + more;
      const problem = quantityProblem(total, product.minQuantity);
      if (problem) throw new Refusal(problem);
      return total;
    });
    await touch(app, tx, basket.id, tap);
    return added(basket.token, total);
  });
}

/** A double tap, or one more on a page that has not yet heard the answer to the first. */
function isSameTap(firstAt: number, now: number, seen = firstAt): boolean {
  return now - firstAt < (seen < firstAt ? IMPATIENT_TAP_MS : DOUBLE_TAP_MS);
}

/** Adds the minimum of each product that the basket does not hold in any finish. */
export function addMissing(app: App, visitor: Visitor, productIds: number[]): Promise<Added> {
  return app.db.write(async (tx) => {
    const offered = await offeredProducts(
      tx,
      productIds.map((productId) => ({ productId })),
    );
    if (offered.size === 0) throw new Refusal(t("site:product.notFoundText"));
    const basket = await openBasket(app, tx, visitor);
    const held = new Set((await storedLines(tx, basket.id)).map(({ productId }) => productId));
    const missing = productIds.flatMap((productId) =>
      held.has(productId) ? [] : (offered.get(productId) ?? []),
    );
    await putLines(
      app,
      tx,
      basket,
      await Promise.all(missing.map((product) => lineFor(tx, product))),
      Math.max,
    );
    return { token: basket.token, message: t("site:basket.addedMany", { total: offered.size }) };
  });
}

async function lineFor(db: Reader, product: Offered, finishId?: number): Promise<NewLine> {
  const wanted = finishId ?? (await picturedFinishId(db, product));
  const finish = product.finishes.find(({ id }) => id === wanted);
  if (finishId && !finish) throw new Refusal(t("site:basket.rules.lostFinish"));
  return {
    productId: product.id,
    name: product.name,
    finishId: finish?.id ?? null,
    finish: finish?.name ?? "",
    quantity: product.minQuantity,
    note: "",
  };
}

async function picturedFinishId(db: Reader, { id, finishes }: Offered): Promise<number | null | undefined> {
  if (finishes.length <= 1) return finishes[0]?.id;
  const photos = db.selectFrom("productPhotos").select("finishId").where("productId", "=", id);
  return (await photos.orderBy("position").limit(1).executeTakeFirst())?.finishId;
}

/** Freezes a copy, and gives its link's token. The same lines give the same link again. */
export function shareBasket(app: App, visitor: Visitor): Promise<string> {
  return app.db.write(async (tx) => {
    const own = await findBasket(tx, "own", visitor.token);
    const lines = own ? (await offeredLines(tx, own.id)).map(copyOf) : [];
    if (!own || lines.length === 0) throw new Refusal(t("site:basket.rules.nothing"));

    // As unguessable as the cookie's token, which cannot be worked out from it.
    const token = hashOf(JSON.stringify([visitor.token, lines])).slice(0, 32);
    const earlier = await findBasket(tx, "shared", token);
    if (earlier) await touch(app, tx, earlier.id);
    else {
      const copy = await createBasket(app, tx, visitor.network, { token, kind: "shared", sourceId: own.id });
      await putLines(app, tx, copy, lines, Math.max);
    }
    return token;
  });
}

/** A line that the reader already has keeps the larger quantity, so copying twice changes nothing. */
export function copyShared(app: App, visitor: Visitor, linkToken: string): Promise<Added> {
  return app.db.write(async (tx) => {
    const shared = await findBasket(tx, "shared", linkToken);
    if (!shared) throw new Refusal(t("site:basket.shared.goneText"));
    const lines = await offeredLines(tx, shared.id);
    if (lines.length === 0) throw new Refusal(t("site:product.notFoundText"));
    const basket = await openBasket(app, tx, visitor);
    const copies = lines.map((line) => ({ ...copyOf(line), copiedFrom: line.id }));
    await putLines(app, tx, basket, copies, Math.max);
    await touch(app, tx, shared.id);
    return { token: basket.token, message: t("site:basket.addedMany", { total: lines.length }) };
  });
}

async function offeredLines(db: Reader, basketId: number): Promise<StoredLine[]> {
  const lines = await storedLines(db, basketId);
  const offered = await offeredProducts(db, lines);
  return lines.filter(({ productId }) => offered.has(productId));
}

export async function purgeBaskets(app: App): Promise<void> {
  const limit = app.now() - BASKET_DAYS * DAY;
  await app.db.write(async (tx) => {
    await tx.deleteFrom("baskets").where("touchedAt", "<", limit).execute();
    await tx
      .deleteFrom("basketLines")
      .where("removedAt", "<", app.now() - REMOVED_KEPT_MS)
      .execute();
  });
}
