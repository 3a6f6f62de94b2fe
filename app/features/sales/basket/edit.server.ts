import type { Updateable, UpdateQueryBuilder } from "kysely";
import type { Writer } from "@database/connection";
import { anyOf } from "@database/expressions";
import type { Tables } from "@database/tables";
import { MAX_LINE_NOTE_LENGTH, MAX_QUANTITY } from "~/features/sales/quotes/quote";
import { cleanLine } from "~/lib/turkish-text";
import { t } from "~/locales/translate";
import type { App } from "~/platform/app.server";
import { nameWithFinish, parseQuantity, quantityProblem } from "./basket";
import type { Edits, LineErrors, Typed } from "./edits";
import { findBasket, offeredProducts, REMOVED_KEPT_MS, storedLines, type Offered } from "./queries.server";
import { joinNotes, touch, twinOf } from "./writes.server";

type Selection = number[] | "all";

/**
 * Saves every field that is valid, and tells what is wrong with the others. A line that is gone is passed over.
 * `joined` names the lines that have become one with another.
 */
export function editBasket(
  app: App,
  token: string | null,
  edits: Edits,
  removed: Selection,
  restored: Selection = [],
): Promise<{ lineErrors: LineErrors; joined: string[] }> {
  return app.db.write(async (tx) => {
    const lineErrors: LineErrors = {};
    const basket = await findBasket(tx, "own", token);
    if (!basket) return { lineErrors, joined: [] };
    await touch(app, tx, basket.id);
    const everyLine = tx.updateTable("basketLines").where("basketId", "=", basket.id);
    const own = (ids: Selection): UpdateQueryBuilder<Tables, "basketLines", "basketLines", unknown> =>
      ids === "all" ? everyLine : everyLine.where("id", "in", anyOf(ids));
    const back = await own(restored)
      .set({ removedAt: null })
      .where("removedAt", ">", app.now() - REMOVED_KEPT_MS)
      .returning("id")
      .execute();
    const mayHaveTwin = back.map(({ id }) => id);

    const lines = (await storedLines(tx, basket.id)).filter(({ id }) => id in edits);
    const products = await offeredProducts(tx, lines);
    for (const { id, productId, finishId } of lines) {
      const product = products.get(productId);
      if (!product) continue;
      const { values, problems } = check(edits[id] ?? {}, product);
      if (Object.keys(problems).length > 0) lineErrors[id] = problems;
      else if (values.finishId !== undefined && values.finishId !== finishId) mayHaveTwin.push(id);
      await own([id])
        .set({ name: product.name, ...values })
        .execute();
    }
    // After the edits, so that a line comes back as it was last typed.
    await own(removed).set({ removedAt: app.now() }).where("removedAt", "is", null).execute();
    return { lineErrors, joined: await joinTwins(tx, basket.id, mayHaveTwin) };
  });
}

async function joinTwins(tx: Writer, basketId: number, ids: number[]): Promise<string[]> {
  const joined: string[] = [];
  let lines = await storedLines(tx, basketId);
  for (const id of ids) {
    const line = lines.find((held) => held.id === id);
    const others = lines.filter((held) => held !== line);
    const twin = line?.productId && twinOf(line, others);
    if (!twin || twin.quantity + line.quantity > MAX_QUANTITY) continue;
    const values = { quantity: twin.quantity + line.quantity, note: joinNotes(twin.note, line.note) };
    await tx.updateTable("basketLines").set(values).where("id", "=", twin.id).execute();
    await tx.deleteFrom("basketLines").where("id", "=", id).execute();
    lines = others.map((held) => (held === twin ? { ...held, ...values } : held));
    joined.push(nameWithFinish(twin));
  }
  return joined;
}

function check(
  edit: Partial<Typed>,
  product: Offered,
): { values: Updateable<Tables["basketLines"]>; problems: Partial<Typed> } {
  const values: Updateable<Tables["basketLines"]> = {};
  const problems: Partial<Typed> = {};
  if (edit.quantity !== undefined) {
    const quantity = parseQuantity(edit.quantity);
    const problem = quantityProblem(quantity, product.minQuantity);
    if (problem) problems.quantity = problem;
    else if (quantity) values.quantity = quantity;
  }
  if (edit.finish !== undefined) {
    const finish = product.finishes.find(({ id }) => String(id) === edit.finish);
    if (edit.finish && !finish) problems.finish = t("site:basket.rules.lostFinish");
    else Object.assign(values, { finishId: finish?.id ?? null, finish: finish?.name ?? "" });
  }
  if (edit.note !== undefined) {
    const note = cleanLine(edit.note);
    if (note.length > MAX_LINE_NOTE_LENGTH)
      problems.note = t("site:basket.rules.longNote", { max: MAX_LINE_NOTE_LENGTH });
    else values.note = note;
  }
  return { values, problems };
}
