import type { Writer } from "@database/connection";
import type { Tables } from "@database/tables";
import { MAX_LINE_NOTE_LENGTH } from "~/features/sales/quotes/quote";
import { DAY, HOUR, MINUTE } from "~/lib/dates";
import { t } from "~/locales/translate";
import type { App } from "~/platform/app.server";
import { defineRateLimit } from "~/platform/rate-limit.server";
import { Refusal } from "~/platform/refusal";
import { hashOf, randomToken } from "~/platform/tokens.server";
import { MAX_BASKET_LINES } from "./basket";
import { choiceColumns, isSameChoice, type StoredLine } from "./choice.server";
import { findBasket, storedLines } from "./queries.server";

export interface Visitor {
  /** From the cookie. */
  token: string | null;
  network: string;
}

export type NewLine = Omit<StoredLine, "id" | "basketId" | "removedAt" | "copiedFrom" | "area" | "isFree"> & {
  copiedFrom?: number;
};

/** A basket that is being filled, and the network that fills it. */
interface Target {
  id: number;
  network: string;
}

export const NEW_LINES_A_DAY = 3000;

// A hotel's guests, or a mobile carrier's customers, share one address.
const creations = defineRateLimit(300, 10 * MINUTE);
// One request can copy a hundred lines, so it is lines that bound what a network stores.
const newLines = defineRateLimit(NEW_LINES_A_DAY, DAY);

export async function createBasket(
  app: App,
  tx: Writer,
  network: string,
  { token, ...basket }: { token: string } & Pick<Tables["baskets"], "kind" | "sourceId">,
): Promise<Target> {
  const waitMs = await creations(app, network);
  if (waitMs > 0)
    throw new Refusal(t("site:basket.rules.busy", { minutes: Math.ceil(waitMs / MINUTE) }), { status: 429 });
  const { id } = await tx
    .insertInto("baskets")
    .values({ ...basket, tokenHash: hashOf(token), touchedAt: app.now() })
    .returning("id")
    .executeTakeFirstOrThrow();
  return { id, network };
}

export async function touch(
  app: App,
  tx: Writer,
  id: number,
  lastAdded: string | null = null,
): Promise<void> {
  await tx.updateTable("baskets").set({ touchedAt: app.now(), lastAdded }).where("id", "=", id).execute();
}

/** A token that opens nothing is replaced rather than adopted, so nobody can choose another's. */
export async function openBasket(
  app: App,
  tx: Writer,
  visitor: Visitor,
): Promise<Target & { token: string }> {
  const basket = await findBasket(tx, "own", visitor.token);
  if (basket && visitor.token) {
    await touch(app, tx, basket.id);
    return { id: basket.id, token: visitor.token, network: visitor.network };
  }
  const token = randomToken();
  return { token, ...(await createBasket(app, tx, visitor.network, { token, kind: "own", sourceId: null })) };
}

/**
 * Puts lines in a basket. `merge` gives the quantity of each from its own and that of the line it joins, which is zero
 * if there is none. Removed lines go for good, so that bringing one back can never overfill the basket.
 */
export async function putLines(
  app: App,
  tx: Writer,
  { id: basketId, network }: Target,
  lines: NewLine[],
  merge: (held: number, added: number) => number,
): Promise<void> {
  await tx
    .deleteFrom("basketLines")
    .where("basketId", "=", basketId)
    .where("removedAt", "is not", null)
    .execute();
  let unjoined = await storedLines(tx, basketId);
  let size = unjoined.length;
  for (const line of lines) {
    // An earlier copy of the same line keeps the choice and note that its reader has given it since.
    const same = unjoined.find(({ copiedFrom }) => copiedFrom === line.copiedFrom) ?? twinOf(line, unjoined);
    const quantity = merge(same?.quantity ?? 0, line.quantity);
    if (same) {
      unjoined = unjoined.filter((other) => other !== same);
      const note = same.copiedFrom === line.copiedFrom ? same.note : joinNotes(same.note, line.note);
      const values = { quantity, note, copiedFrom: line.copiedFrom };
      await tx.updateTable("basketLines").set(values).where("id", "=", same.id).execute();
      continue;
    }
    if (++size > MAX_BASKET_LINES) throw new Refusal(t("site:basket.rules.full", { max: MAX_BASKET_LINES }));
    const waitMs = await newLines(app, network);
    if (waitMs > 0)
      throw new Refusal(t("site:basket.rules.busyToday", { hours: Math.ceil(waitMs / HOUR) }), {
        status: 429,
      });
    const { productId, name, note, copiedFrom } = line;
    await tx
      .insertInto("basketLines")
      .values({ basketId, productId, name, quantity, note, copiedFrom, ...choiceColumns(line) })
      .execute();
  }
}

/** The line of the same product, variant and finishes, unless their notes are too long to share one. */
export function twinOf(line: Omit<NewLine, "copiedFrom">, others: StoredLine[]): StoredLine | undefined {
  const twins = others.filter(
    (other) =>
      other.productId === line.productId &&
      isSameChoice(other, line) &&
      joinNotes(other.note, line.note).length <= MAX_LINE_NOTE_LENGTH,
  );
  return twins.find(({ note }) => note === line.note) ?? twins[0];
}

export function joinNotes(first: string, second: string): string {
  return [...new Set([first, second].flatMap((note) => note.split("; ")))].filter(Boolean).join("; ");
}

export function copyOf({ productId, name, variant, finishes, quantity, note }: StoredLine): NewLine {
  return { productId, name, variant, finishes, quantity, note };
}
