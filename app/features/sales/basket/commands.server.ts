import type { Reader } from "@database/connection";
import { finishesIn, hasGroupToChooseFrom } from "~/features/catalogue/finishes/finish";
import { inAreas, type Area } from "~/features/sales/quotes/areas";
import { quantitiesOf } from "~/features/sales/quotes/quantities";
import { DAY, MINUTE } from "~/lib/dates";
import { formatNumber } from "~/lib/numbers";
import { cleanLine } from "~/lib/turkish-text";
import { t } from "~/locales/translate";
import type { App } from "~/platform/app.server";
import { BASKET_DAYS, LIST_DAYS } from "~/platform/cookies.server";
import { Refusal } from "~/platform/refusal";
import { hashOf } from "~/platform/tokens.server";
import { areaNamed, areaTitle, filledAreas } from "./area-names";
import { putAreas, writeAreas } from "./area-writes.server";
import { nameWithChoice, parseQuantity, quantityProblem } from "./basket";
import { finishesKey, wordingOf, type StoredLine } from "./choice.server";
import { newLine, type Wish } from "./new-line.server";
import { hasChoices, readOffered, standingOf } from "./offered.server";
import { shortfallText } from "./product-quantities";
import { findBasket, REMOVED_KEPT_MS, storedAreas, storedLines } from "./queries.server";
import { copyOf, createBasket, openBasket, putLines, touch, twinOf, type Visitor } from "./writes.server";

// A basket is no content: these write without activity, so they empty no cache and reload no open page.

const DOUBLE_TAP_MS = 2000;
const IMPATIENT_TAP_MS = MINUTE;
// A message travels in a cookie.
const MAX_NAMED = 3;

export interface Added {
  /** For the cookie. */
  token: string;
  message: string;
  /** The buyer has more to do, which the message tells. */
  isUnfinished?: boolean;
}

/**
 * Without a quantity it takes the minimum. Less is taken only where another variant, finish or area can make up the rest.
 * Without an `area` it goes to the current one. `seen` is the basket's last change that the page knew of.
 */
export function addProduct(
  app: App,
  visitor: Visitor,
  pick: Wish & { productId: number; quantity?: string; seen?: number; area?: string },
): Promise<Added> {
  return app.db.write(async (tx) => {
    const product = (await readOffered(tx, [pick])).products.get(pick.productId);
    if (!product) throw new Refusal(t("site:product.notFoundText"));
    const { minQuantity } = product;
    const chosen = newLine(product, pick);
    const earlier = await findBasket(tx, "own", visitor.token);
    const areas = earlier ? await storedAreas(tx, earlier.id) : [];
    const areaName = cleanLine(pick.area ?? "") || (earlier?.currentArea ?? "");
    const area = areaNamed(areas, areaName) ?? { name: areaName, multiplier: 1 };
    const quantity = pick.quantity === undefined ? leastIn(area, minQuantity) : parseQuantity(pick.quantity);
    if (!quantity) throw new Refusal(quantityProblem(quantity, minQuantity) ?? "");
    const line = { ...chosen, quantity, area: area.name };

    const added = (token: string, lines: StoredLine[]): Added => {
      const total = formatNumber(twinOf(line, lines)?.quantity ?? quantity);
      const name = nameWithChoice({ name: line.name, ...wordingOf(line) });
      const outside = areas.length > 0 ? "areas:addedOutside" : "site:basket.addedOne";
      const message = t(area.name ? "areas:addedOne" : outside, {
        product: name,
        total,
        area: areaTitle(area),
      });
      const ready = lines.filter(
        (held) => held.productId === product.id && !standingOf(product, held).needsVariant,
      );
      const sum = quantitiesOf(inAreas(ready, areas))(product.id);
      if (sum >= minQuantity) return { token, message };
      const shortfall = shortfallText(sum, minQuantity, hasChoices(product));
      if (!hasChoices(product) && !area.name && areas.length === 0) throw new Refusal(shortfall);
      return { token, message: `${message} ${shortfall}`, isUnfinished: true };
    };

    const tap = [line.productId, line.variant?.id, finishesKey(line), quantity, area.name].join(":");
    if (visitor.token && earlier?.lastAdded === tap && isSameTap(earlier.touchedAt, app.now(), pick.seen)) {
      const lines = await storedLines(tx, earlier.id);
      if (twinOf(line, lines)) return added(visitor.token, lines);
    }

    const basket = await openBasket(app, tx, visitor);
    if (area.name) await putAreas(tx, basket.id, [{ name: area.name }]);
    await putLines(app, tx, basket, [line], "add");
    await touch(app, tx, basket.id, tap);
    return added(basket.token, await storedLines(tx, basket.id));
  });
}

/** The fewest in each of an area's rooms that meet a minimum. */
function leastIn({ multiplier }: Area, minQuantity: number): number {
  return Math.ceil(minQuantity / multiplier);
}

/** A double tap, or one more on a page that has not yet heard the answer to the first. */
function isSameTap(firstAt: number, now: number, seen = firstAt): boolean {
  return now - firstAt < (seen < firstAt ? IMPATIENT_TAP_MS : DOUBLE_TAP_MS);
}

/** Adds the minimum of each product that the current area lacks, and names those that need a choice. */
export function addMissing(
  app: App,
  visitor: Visitor,
  productIds: number[],
  choices: "skip" | "first" = "skip",
): Promise<Added> {
  return app.db.write(async (tx) => {
    const { products } = await readOffered(
      tx,
      productIds.map((productId) => ({ productId })),
    );
    if (products.size === 0) throw new Refusal(t("site:product.notFoundText"));
    const basket = await openBasket(app, tx, visitor);
    const current = (await findBasket(tx, "own", basket.token))?.currentArea ?? "";
    const area = areaNamed(await storedAreas(tx, basket.id), current);
    const there = (await storedLines(tx, basket.id)).filter((line) => !area || line.area === area.name);
    const held = new Set(there.map(({ productId }) => productId));
    const missing = productIds.flatMap((id) => (held.has(id) ? [] : (products.get(id) ?? [])));
    const skipped = missing.filter(
      ({ variants, finishes }) =>
        choices === "skip" &&
        (variants.length > 1 || hasGroupToChooseFrom(finishesIn(finishes, variants[0]?.finishIds))),
    );
    const total = products.size - skipped.length;
    if (total === 0) throw new Refusal(skippedText(skipped), { title: t("site:basket.choiceNeeded") });

    const lines = missing.flatMap((product) =>
      skipped.includes(product) ? [] : newLine(product, { variant: product.variants[0]?.code }),
    );
    const placed = area
      ? lines.map((line) => ({ ...line, area: area.name, quantity: leastIn(area, line.quantity) }))
      : lines;
    await putLines(app, tx, basket, placed, "copy");
    const message = area
      ? t("areas:addedMany", { total, area: areaTitle(area) })
      : t("site:basket.addedMany", { total });
    if (skipped.length === 0) return { token: basket.token, message };
    return { token: basket.token, message: `${message} ${skippedText(skipped)}`, isUnfinished: true };
  });
}

function skippedText(products: { name: string }[]): string {
  const names = products
    .slice(0, MAX_NAMED)
    .map(({ name }) => name)
    .join(", ");
  const more = products.length - MAX_NAMED;
  return t(more > 0 ? "site:basket.skippedMany" : "site:basket.skipped", { names, more });
}

/** Freezes a copy, and gives its link's token. The same lines give the same link again. */
export function shareBasket(app: App, visitor: Visitor): Promise<string> {
  return app.db.write(async (tx) => {
    const own = await findBasket(tx, "own", visitor.token);
    const lines = own ? (await offeredLines(tx, own.id)).map(copyOf) : [];
    if (!own || lines.length === 0) throw new Refusal(t("site:basket.rules.nothing"));

    const areas = filledAreas(await storedAreas(tx, own.id), lines);
    // As unguessable as the cookie's token, which cannot be worked out from it.
    const token = hashOf(JSON.stringify([visitor.token, lines, areas])).slice(0, 32);
    const earlier = await findBasket(tx, "shared", token);
    if (earlier) await touch(app, tx, earlier.id);
    else {
      const copy = await createBasket(app, tx, visitor.network, { token, kind: "shared", sourceId: own.id });
      await writeAreas(tx, copy.id, areas);
      await putLines(app, tx, copy, lines, "copy");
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
    const copied = new Set((await storedLines(tx, basket.id)).map(({ copiedFrom }) => copiedFrom));
    const fresh = lines.filter(({ id }) => !copied.has(id));
    const placed = await putAreas(tx, basket.id, filledAreas(await storedAreas(tx, shared.id), fresh));
    const copies = lines.map((line) => ({
      ...copyOf(line),
      area: placed.get(line.area)?.name ?? "",
      copiedFrom: line.id,
    }));
    await putLines(app, tx, basket, copies, "copy");
    await touch(app, tx, shared.id);
    return { token: basket.token, message: t("site:basket.addedMany", { total: lines.length }) };
  });
}

async function offeredLines(db: Reader, basketId: number): Promise<StoredLine[]> {
  const lines = await storedLines(db, basketId);
  const { products } = await readOffered(db, lines);
  return lines.filter(({ productId, isFree }) => isFree || products.has(productId));
}

export async function purgeBaskets(app: App): Promise<void> {
  const limit = app.now() - BASKET_DAYS * DAY;
  await app.db.write(async (tx) => {
    await tx
      .deleteFrom("baskets")
      .where("touchedAt", "<", limit)
      .where((row) => row("name", "is", null).or("touchedAt", "<", app.now() - LIST_DAYS * DAY))
      .execute();
    await tx
      .deleteFrom("basketLines")
      .where("removedAt", "<", app.now() - REMOVED_KEPT_MS)
      .execute();
  });
}
