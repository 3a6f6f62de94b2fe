import type { Updateable } from "kysely";
import { anyOf } from "@database/expressions";
import type { Tables } from "@database/tables";
import { MAX_LINE_NOTE_LENGTH } from "~/features/quotes/quote";
import { cleanLine } from "~/lib/turkish-text";
import { t } from "~/locales/translate";
import type { App } from "~/platform/app.server";
import { parseQuantity, quantityProblem } from "./basket";
import type { Edits, LineErrors, Typed } from "./edits";
import { findBasket, offeredProducts, storedLines, type Offered } from "./queries.server";
import { touch } from "./writes.server";

/** Saves every field that is valid, and tells what is wrong with the others. A line that is gone is passed over. */
export function editBasket(
  app: App,
  token: string | null,
  edits: Edits,
  removed: number[] | "all",
): Promise<LineErrors> {
  return app.db.write(async (tx) => {
    const errors: LineErrors = {};
    const basket = await findBasket(tx, "own", token);
    if (!basket) return errors;
    await touch(app, tx, basket.id);
    const own = tx.deleteFrom("basketLines").where("basketId", "=", basket.id);
    await (removed === "all" ? own : own.where("id", "in", anyOf(removed))).execute();

    const lines = (await storedLines(tx, basket.id)).filter(({ id }) => id in edits);
    const products = await offeredProducts(tx, lines);
    for (const { id, productId } of lines) {
      const product = products.get(productId);
      if (!product) continue;
      const { values, problems } = check(edits[id] ?? {}, product);
      if (Object.keys(problems).length > 0) errors[id] = problems;
      await tx
        .updateTable("basketLines")
        .set({ name: product.name, ...values })
        .where("id", "=", id)
        .execute();
    }
    return errors;
  });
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
