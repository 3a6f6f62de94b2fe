import type { Updateable, UpdateQueryBuilder } from "kysely";
import type { Writer } from "@database/connection";
import { anyOf } from "@database/expressions";
import type { Tables } from "@database/tables";
import { MAX_LINE_NOTE_LENGTH, MAX_QUANTITY } from "~/features/sales/quotes/quote";
import { parseId } from "~/lib/ids";
import { cleanLine } from "~/lib/turkish-text";
import { t } from "~/locales/translate";
import type { App } from "~/platform/app.server";
import { nameWithChoice, parseQuantity, quantityProblem } from "./basket";
import { choiceColumns, chosenFinish, isSameChoice, wordingOf, type Choice } from "./choice.server";
import { PLAIN, type Edits, type LineErrors, type Typed } from "./edits";
import { chosenVariant, finishesProblem, readOffered, standingOf, type Offered } from "./offered.server";
import { findBasket, REMOVED_KEPT_MS, storedLines } from "./queries.server";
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
    const { products } = await readOffered(tx, lines);
    for (const line of lines) {
      const { id, productId } = line;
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
    joined.push(nameWithChoice({ name: twin.name, ...wordingOf(twin) }));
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
  if (edit.note !== undefined) {
    const note = cleanLine(edit.note);
    if (note.length > MAX_LINE_NOTE_LENGTH)
      problems.note = t("site:basket.rules.longNote", { max: MAX_LINE_NOTE_LENGTH });
    else values.note = note;
  }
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
