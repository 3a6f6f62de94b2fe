import type { Writer } from "@database/connection";
import type { Tables } from "@database/tables";
import { MINUTE } from "~/lib/dates";
import { t } from "~/locales/translate";
import type { App } from "~/platform/app.server";
import { defineRateLimit } from "~/platform/rate-limit.server";
import { Refusal } from "~/platform/refusal";
import { hashOf, randomToken } from "~/platform/tokens.server";
import { MAX_BASKET_LINES } from "./basket";
import { findBasket, storedLines, type StoredLine } from "./queries.server";

export interface Visitor {
  /** From the cookie. */
  token: string | null;
  network: string;
}

export type NewLine = Omit<StoredLine, "id" | "basketId">;

// A hotel's guests, or a mobile carrier's customers, share one address.
const creations = defineRateLimit(300, 10 * MINUTE);

export async function createBasket(
  app: App,
  tx: Writer,
  network: string,
  { token, ...basket }: { token: string } & Pick<Tables["baskets"], "kind" | "sourceId">,
): Promise<number> {
  const waitMs = await creations(app, network);
  if (waitMs > 0)
    throw new Refusal(t("site:basket.rules.busy", { minutes: Math.ceil(waitMs / MINUTE) }), { status: 429 });
  const { id } = await tx
    .insertInto("baskets")
    .values({ ...basket, tokenHash: hashOf(token), touchedAt: app.now() })
    .returning("id")
    .executeTakeFirstOrThrow();
  return id;
}

export async function touch(app: App, tx: Writer, id: number): Promise<void> {
  await tx.updateTable("baskets").set({ touchedAt: app.now() }).where("id", "=", id).execute();
}

/** A token that opens nothing is replaced rather than adopted, so nobody can choose another's. */
export async function openBasket(
  app: App,
  tx: Writer,
  visitor: Visitor,
): Promise<{ id: number; token: string }> {
  const basket = await findBasket(tx, "own", visitor.token);
  if (basket && visitor.token) {
    await touch(app, tx, basket.id);
    return { id: basket.id, token: visitor.token };
  }
  const token = randomToken();
  return { token, id: await createBasket(app, tx, visitor.network, { token, kind: "own", sourceId: null }) };
}

/**
 * Puts lines in a basket. `merge` gives the quantity of each from its own and that of the line it joins, which is zero
 * if there is none. A line with a note joins only one with the same note.
 */
export async function putLines(
  tx: Writer,
  basketId: number,
  lines: NewLine[],
  merge: (held: number, added: number) => number,
): Promise<void> {
  const held = await storedLines(tx, basketId);
  let size = held.length;
  for (const line of lines) {
    const index = held.findIndex(
      ({ productId, finishId, note }) =>
        productId === line.productId && finishId === line.finishId && [note, ""].includes(line.note),
    );
    // Taken out, so that two new lines never join the same one.
    const [same] = index < 0 ? [] : held.splice(index, 1);
    const quantity = merge(same?.quantity ?? 0, line.quantity);
    if (same) {
      await tx.updateTable("basketLines").set({ quantity }).where("id", "=", same.id).execute();
      continue;
    }
    if (++size > MAX_BASKET_LINES) throw new Refusal(t("site:basket.rules.full", { max: MAX_BASKET_LINES }));
    await tx
      .insertInto("basketLines")
      .values({ ...line, quantity, basketId })
      .execute();
  }
}

export function copyOf({ productId, finishId, name, finish, quantity, note }: StoredLine): NewLine {
  return { productId, finishId, name, finish, quantity, note };
}
