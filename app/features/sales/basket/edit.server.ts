import type { Updateable, UpdateQueryBuilder } from "kysely";
import { anyOf } from "@database/expressions";
import type { Tables } from "@database/tables";
import { UNITS } from "~/features/sales/quotes/units";
import { oneOf } from "~/lib/collections";
import { parseId } from "~/lib/ids";
import { cleanLine } from "~/lib/turkish-text";
import { t } from "~/locales/translate";
import type { App } from "~/platform/app.server";
import { dropAreas } from "./area-writes.server";
import { parseQuantity, quantityProblem } from "./basket";
import { choiceColumns, chosenFinish, isSameChoice, type Choice, type StoredLine } from "./choice.server";
import { PLAIN, type Edits, type LineErrors, type Typed } from "./edits";
import { freeNameProblem, freeQuantityProblem, noteProblem, parseAmount } from "./free-lines";
import { chosenVariant, finishesProblem, readOffered, standingOf, type Offered } from "./offered.server";
import { findBasket, REMOVED_KEPT_MS, storedLines } from "./queries.server";
import { joinTwins, touch } from "./writes.server";

type Selection = number[] | "all";

/**
 * Saves every field that is valid, and tells what is wrong with the others. A line that is gone is passed over.
 * Removing `areas` deletes them and keeps the lines. `joined` names the lines that have become one with another.
 */
export function editBasket(
  app: App,
  token: string | null,
  edits: Edits,
  removed: Selection | "areas",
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

    const held = await storedLines(tx, basket.id);
    const lines = held.filter(({ id }) => id in edits);
    const { products } = await readOffered(tx, lines);
    for (const line of lines) {
      const { id, productId } = line;
      if (line.isFree) {
        const { values, problems } = checkFree(edits[id] ?? {}, line);
        if (Object.keys(problems).length > 0) lineErrors[id] = problems;
        await own([id])
          .set({ name: line.name, ...values })
          .execute();
        continue;
      }
      const product = products.get(productId);
      if (!product) continue;
      const typed = check(edits[id] ?? {}, product);
      const chosen = choose(edits[id] ?? {}, product, line);
      const problems = { ...typed.problems, ...chosen.problems };
      if (Object.keys(problems).length > 0) lineErrors[id] = problems;
      else if (!isSameChoice(chosen.choice, line)) mayHaveTwin.push(id);
      await own([id])
        .set({ name: product.name, ...typed.values, ...choiceColumns(chosen.choice) })
        .execute();
    }
    // After the edits, so that a line comes back as it was last typed.
    await own(removed === "areas" ? [] : removed)
      .set({ removedAt: app.now() })
      .where("removedAt", "is", null)
      .execute();
    if (removed === "areas") await dropAreas(tx, basket.id);
    return { lineErrors, joined: await joinTwins(tx, basket.id, mayHaveTwin) };
  });
}

interface Checked {
  values: Updateable<Tables["basketLines"]>;
  problems: Partial<Typed>;
}

function checkNote(edit: Partial<Typed>): Checked {
  if (edit.note === undefined) return { values: {}, problems: {} };
  const note = cleanLine(edit.note);
  const problem = noteProblem(note);
  return problem ? { values: {}, problems: { note: problem } } : { values: { note }, problems: {} };
}

function check(edit: Partial<Typed>, product: Offered): Checked {
  const { values, problems } = checkNote(edit);
  if (edit.quantity !== undefined) {
    const quantity = parseQuantity(edit.quantity);
    const problem = quantityProblem(quantity, product.minQuantity);
    if (problem) problems.quantity = problem;
    else if (quantity) values.quantity = quantity;
  }
  return { values, problems };
}

/** The quantity and the unit are saved together, since half a metre cannot become half a piece. */
function checkFree(edit: Partial<Typed>, line: StoredLine): Checked {
  const { values, problems } = checkNote(edit);
  const name = cleanLine(edit.name ?? line.name);
  const nameProblem = freeNameProblem(name);
  if (nameProblem) problems.name = nameProblem;
  else values.name = name;

  const unit = oneOf(UNITS, edit.unit) ?? line.unit;
  const quantity = edit.quantity === undefined ? line.quantity : parseAmount(edit.quantity);
  const problem = freeQuantityProblem(quantity, unit);
  if (problem) Object.assign(problems, { quantity: problem }, edit.unit && { unit: problem });
  else Object.assign(values, { quantity, unit });
  return { values, problems };
}

/** A finish that the new variant does not come in stays on the line, which names it until another is chosen. */
function choose(
  edit: Partial<Typed>,
  product: Offered,
  held: Choice,
): { choice: Choice; problems: Partial<Typed> } {
  const choice: Choice = { variant: held.variant, finishes: held.finishes };
  const problems: Partial<Typed> = {};
  if (edit.variant) {
    const variant = product.variants.find(({ id }) => String(id) === edit.variant);
    if (variant || (edit.variant === PLAIN && product.variants.length === 0))
      choice.variant = chosenVariant(product, variant);
    else problems.variant = t("site:basket.rules.lostVariant");
  }
  if (edit.finish === undefined) return { choice, problems };

  const { variant, groups, lostFinishes } = standingOf(product, choice);
  const ids = edit.finish ? edit.finish.split(",").map((text) => parseId(text) ?? 0) : [];
  const problem = finishesProblem(
    product,
    variant,
    ids,
    held.finishes.map(({ id }) => id),
  );
  if (problem) return { choice, problems: { ...problems, finish: problem } };
  const named = product.finishes.filter(({ id }) => ids.includes(id));
  const unanswered = lostFinishes.filter(
    (lost) =>
      groups.some(({ name }) => name === lost.group) &&
      !named.some(({ id, group }) => group === lost.group || id === lost.id),
  );
  return { choice: { ...choice, finishes: [...named, ...unanswered].map(chosenFinish) }, problems };
}
