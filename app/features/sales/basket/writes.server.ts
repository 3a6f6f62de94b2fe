import type { Insertable } from "kysely";
import type { Writer } from "@database/connection";
import type { Tables } from "@database/tables";
import { MAX_QUANTITY } from "~/features/sales/quotes/limits";
import { MAX_LINE_NOTE_LENGTH, MAX_LINES } from "~/features/sales/quotes/quote";
import { DAY, HOUR, MINUTE } from "~/lib/dates";
import { t } from "~/locales/translate";
import type { App } from "~/platform/app.server";
import { defineRateLimit } from "~/platform/rate-limit.server";
import { Refusal } from "~/platform/refusal";
import { hashOf, randomToken } from "~/platform/tokens.server";
import { nameWithChoice, quantityProblem } from "./basket";
import { choiceColumns, finishesKey, isSameChoice, wordingOf, type StoredLine } from "./choice.server";
import { findBasket, storedLines } from "./queries.server";

export interface Visitor {
  /** From the cookie. */
  token: string | null;
  network: string;
}

export type NewLine = Omit<StoredLine, "id" | "basketId" | "removedAt" | "copiedFrom"> & {
  copiedFrom?: number;
};

/** A basket that is being filled, and the network that fills it. */
interface Target {
  id: number;
  network: string;
}

export const NEW_LINES_A_DAY = 20 * MAX_LINES;

// A hotel's guests, or a mobile carrier's customers, share one address.
const creations = defineRateLimit(300, 10 * MINUTE);
// One request can copy a whole basket, so it is lines that bound what a network stores.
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
 * Puts lines in a basket. Where one joins a line that is held, `add` sums their quantities, and `copy` keeps the larger,
 * so that copying twice changes nothing. Removed lines go for good, so that bringing one back can never overfill the basket.
 */
export async function putLines(
  app: App,
  tx: Writer,
  { id: basketId, network }: Target,
  lines: NewLine[],
  mode: "add" | "copy",
): Promise<void> {
  await tx
    .deleteFrom("basketLines")
    .where("basketId", "=", basketId)
    .where("removedAt", "is not", null)
    .execute();
  const held = await storedLines(tx, basketId);
  const copies = new Map(held.map((line) => [line.copiedFrom, line]));
  const alike = byLikeness(held);
  const fresh: StoredLine[] = [];
  const changed = new Set<StoredLine>();
  for (const { copiedFrom, ...line } of lines) {
    // An earlier copy of the same line keeps the choice, note and area that its reader has given it since.
    const copy = copiedFrom === undefined ? undefined : copies.get(copiedFrom);
    const likeness = likenessOf(line);
    const others = alike.get(likeness) ?? [];
    // Lines that stand apart in a basket stay apart in its copy.
    const open = mode === "copy" ? others.filter((other) => other.id > 0 && !changed.has(other)) : others;
    const same = copy ?? twinOf(line, open);
    const quantity = (mode === "copy" ? Math.max : addedUp)(same?.quantity ?? 0, line.quantity);
    if (same) {
      same.quantity = quantity;
      if (!copy) same.note = joinNotes(same.note, line.note);
      same.copiedFrom = copiedFrom ?? same.copiedFrom;
      if (same.id > 0) changed.add(same);
      continue;
    }
    const added = { ...line, id: 0, basketId, quantity, copiedFrom: copiedFrom ?? null, removedAt: null };
    fresh.push(added);
    alike.set(likeness, [...others, added]);
    if (held.length + fresh.length > MAX_LINES)
      throw new Refusal(t("site:basket.rules.full", { max: MAX_LINES }));
  }
  for (const { id, quantity, note, copiedFrom } of changed)
    await tx.updateTable("basketLines").set({ quantity, note, copiedFrom }).where("id", "=", id).execute();
  if (fresh.length === 0) return;
  await countNewLines(app, network, fresh.length);
  await tx.insertInto("basketLines").values(fresh.map(rowOf)).execute();
}

function rowOf(line: StoredLine): Insertable<Tables["basketLines"]> {
  const { basketId, productId, name, quantity, note, copiedFrom, area, unit, isFree } = line;
  return {
    basketId,
    productId,
    name,
    quantity,
    note,
    copiedFrom,
    area,
    unit,
    isFree,
    ...choiceColumns(line),
  };
}

/** A refused addition uses up nothing, so that a smaller one can still fit. */
async function countNewLines(app: App, network: string, total: number): Promise<void> {
  const waitMs = await newLines(app, network, total);
  if (waitMs === 0) return;
  await newLines.refund(app, network, total);
  throw new Refusal(t("site:basket.rules.busyToday", { hours: Math.ceil(waitMs / HOUR) }), { status: 429 });
}

export function addedUp(held: number, added: number): number {
  const total = Math.round((held + added) * 100) / 100;
  const problem = quantityProblem(Math.ceil(total), 1);
  if (problem) throw new Refusal(problem);
  return total;
}

type Compared = Omit<NewLine, "copiedFrom">;

/** Lines that differ in it are never twins. */
export function likenessOf(line: Compared): string {
  const what = line.isFree ? [line.name, line.unit] : [line.productId, line.variant?.id, finishesKey(line)];
  return JSON.stringify([line.area, ...what]);
}

function byLikeness(lines: StoredLine[]): Map<string, StoredLine[]> {
  const alike = new Map<string, StoredLine[]>();
  for (const line of lines) alike.set(likenessOf(line), [...(alike.get(likenessOf(line)) ?? []), line]);
  return alike;
}

/** The line of the same area, product, variant and finishes, unless their notes are too long to share one. */
export function twinOf(line: Compared, others: StoredLine[]): StoredLine | undefined {
  const likeness = likenessOf(line);
  const twins = others.filter(
    (other) =>
      likenessOf(other) === likeness &&
      isSameChoice(other, line) &&
      joinNotes(other.note, line.note).length <= MAX_LINE_NOTE_LENGTH,
  );
  return twins.find(({ note }) => note === line.note) ?? twins[0];
}

/** Makes each of these lines one with its twin, if it has one, and names those. */
export async function joinTwins(tx: Writer, basketId: number, ids: number[]): Promise<string[]> {
  if (ids.length === 0) return [];
  const joined: string[] = [];
  const lines = await storedLines(tx, basketId);
  const byId = new Map(lines.map((line) => [line.id, line]));
  const alike = byLikeness(lines);
  for (const id of ids) {
    const line = byId.get(id);
    if (!line || !(line.productId || line.isFree)) continue;
    const others = alike.get(likenessOf(line))?.filter((other) => other !== line) ?? [];
    const twin = twinOf(line, others);
    if (!twin || twin.quantity + line.quantity > MAX_QUANTITY) continue;
    const values = { quantity: addedUp(twin.quantity, line.quantity), note: joinNotes(twin.note, line.note) };
    await tx.updateTable("basketLines").set(values).where("id", "=", twin.id).execute();
    await tx.deleteFrom("basketLines").where("id", "=", id).execute();
    Object.assign(twin, values);
    byId.delete(id);
    alike.set(likenessOf(line), others);
    joined.push(nameWithChoice({ name: twin.name, ...wordingOf(twin) }));
  }
  return joined;
}

function joinNotes(first: string, second: string): string {
  return [...new Set([first, second].flatMap((note) => note.split("; ")))].filter(Boolean).join("; ");
}

export function copyOf(line: StoredLine): NewLine {
  const { productId, name, variant, finishes, quantity, note, area, unit, isFree } = line;
  return { productId, name, variant, finishes, quantity, note, area, unit, isFree };
}
