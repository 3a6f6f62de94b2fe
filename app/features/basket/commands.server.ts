import type { Reader } from "@database/connection";
import { formatNumber } from "~/lib/numbers";
import { DAY } from "~/lib/dates";
import { t } from "~/locales/translate";
import type { App } from "~/platform/app.server";
import { BASKET_DAYS } from "~/platform/cookies.server";
import { Refusal } from "~/platform/refusal";
import { hashOf } from "~/platform/tokens.server";
import { parseQuantity, quantityProblem } from "./basket";
import { findBasket, offeredProducts, storedLines, type Offered } from "./queries.server";
import {
  copyOf,
  createBasket,
  openBasket,
  putLines,
  touch,
  type NewLine,
  type Visitor,
} from "./writes.server";

// A basket is no content: these write without activity, so they empty no cache and reload no open page.

export interface Added {
  /** For the cookie. */
  token: string;
  message: string;
}

/** Without a finish it takes the pictured one, and without a quantity the minimum. */
export function addProduct(
  app: App,
  visitor: Visitor,
  pick: { productId: number; finishId?: number; quantity?: string },
): Promise<Added> {
  return app.db.write(async (tx) => {
    const product = (await offeredProducts(tx, [pick])).get(pick.productId);
    if (!product) throw new Refusal(t("site:product.notFoundText"));
    const line = await lineFor(tx, product, pick.finishId);
    const quantity = pick.quantity === undefined ? line.quantity : parseQuantity(pick.quantity);
    if (!quantity) throw new Refusal(quantityProblem(quantity, product.minQuantity) ?? "");

    const { id, token } = await openBasket(app, tx, visitor);
    let total = 0;
    await putLines(tx, id, [{ ...line, quantity }], (held, added) => {
      total = held + added;
      const problem = quantityProblem(total, product.minQuantity);
      if (problem) throw new Refusal(problem);
      return total;
    });
    const name = line.finish ? `${line.name} (${line.finish})` : line.name;
    return { token, message: t("site:basket.addedOne", { product: name, total: formatNumber(total) }) };
  });
}

/** Adds the minimum of each product that the basket does not hold in any finish. */
export function addMissing(app: App, visitor: Visitor, productIds: number[]): Promise<Added> {
  return app.db.write(async (tx) => {
    const offered = await offeredProducts(
      tx,
      productIds.map((productId) => ({ productId })),
    );
    if (offered.size === 0) throw new Refusal(t("site:product.notFoundText"));
    const { id, token } = await openBasket(app, tx, visitor);
    const held = new Set((await storedLines(tx, id)).map(({ productId }) => productId));
    const missing = productIds.flatMap((productId) =>
      held.has(productId) ? [] : (offered.get(productId) ?? []),
    );
    await putLines(tx, id, await Promise.all(missing.map((product) => lineFor(tx, product))), Math.max);
    return { token, message: t("site:basket.addedMany", { total: offered.size }) };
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
    const lines = own ? await offeredLines(tx, own.id) : [];
    if (!own || lines.length === 0) throw new Refusal(t("site:basket.rules.nothing"));

    // As unguessable as the cookie's token, which cannot be worked out from it.
    const token = hashOf(JSON.stringify([visitor.token, lines])).slice(0, 32);
    const earlier = await findBasket(tx, "shared", token);
    if (earlier) await touch(app, tx, earlier.id);
    else {
      const id = await createBasket(app, tx, visitor.network, { token, kind: "shared", sourceId: own.id });
      await putLines(tx, id, lines, Math.max);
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
    const { id, token } = await openBasket(app, tx, visitor);
    await putLines(tx, id, lines, Math.max);
    await touch(app, tx, shared.id);
    return { token, message: t("site:basket.addedMany", { total: lines.length }) };
  });
}

async function offeredLines(db: Reader, basketId: number): Promise<NewLine[]> {
  const lines = await storedLines(db, basketId);
  const offered = await offeredProducts(db, lines);
  return lines.filter(({ productId }) => offered.has(productId)).map(copyOf);
}

export async function purgeBaskets(app: App): Promise<void> {
  const limit = app.now() - BASKET_DAYS * DAY;
  await app.db.write((tx) => tx.deleteFrom("baskets").where("touchedAt", "<", limit).execute());
}
