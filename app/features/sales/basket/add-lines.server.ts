import type { Writer } from "@database/connection";
import type { Area } from "~/features/sales/quotes/areas";
import type { Unit } from "~/features/sales/quotes/units";
import { cleanLine } from "~/lib/turkish-text";
import { t } from "~/locales/translate";
import type { App } from "~/platform/app.server";
import { Refusal } from "~/platform/refusal";
import { hashOf } from "~/platform/tokens.server";
import { putAreas } from "./area-writes.server";
import type { Added } from "./commands.server";
import { freeNameProblem, freeQuantityProblem, noteProblem } from "./free-lines";
import { newLine } from "./new-line.server";
import { readOffered, type Offered } from "./offered.server";
import { storedLines } from "./queries.server";
import { openBasket, putLines, type NewLine, type Visitor } from "./writes.server";

const KEYS_KEPT = 10;

type Wanted = { productId: number; variantId: number | null; finishIds: number[] };
/** The buyer's own words. */
type Free = { productId: null; name: string; unit?: Unit | null };

export type ListedLine = (Wanted | Free) & {
  /** For one room of its area. */
  quantity: number;
  note: string;
  /** Blank outside any area. */
  area: string;
};

export interface Listed {
  /** Random for each showing of the form. Sent again, it adds nothing. */
  key: string;
  areas: Area[];
  lines: ListedLine[];
}

/** Adds all the lines or none. A minimum that is not met is left for the basket to tell. */
export function addLines(app: App, visitor: Visitor, { key, areas, lines }: Listed): Promise<Added> {
  return app.db.write(async (tx) => {
    if (lines.length === 0) throw new Refusal(t("areas:free.noLines"));
    const basket = await openBasket(app, tx, visitor);
    const added = { token: basket.token, message: t("areas:addedLines", { total: lines.length }) };
    if (await isRepeat(tx, basket.id, key)) return added;

    const { products } = await readOffered(tx, lines);
    const placed = await putAreas(tx, basket.id, [
      ...areas,
      ...lines.flatMap(({ area }) => (area ? { name: area } : [])),
    ]);
    const made = lines.map((line, index) => ({
      ...checkedLine(line, products.get(line.productId), index + 1),
      area: placed.get(line.area)?.name ?? "",
    }));
    await putLines(app, tx, basket, made, "add");
    return added;
  });
}

async function isRepeat(tx: Writer, id: number, key: string): Promise<boolean> {
  const row = await tx
    .selectFrom("baskets")
    .select("addedKeys")
    .where("id", "=", id)
    .executeTakeFirstOrThrow();
  const keys = JSON.parse(row.addedKeys) as string[];
  const mark = hashOf(key).slice(0, 16);
  // Into a basket that was emptied since, it is wanted again.
  if (keys.includes(mark)) return (await storedLines(tx, id)).length > 0;
  const addedKeys = JSON.stringify([...keys, mark].slice(-KEYS_KEPT));
  await tx.updateTable("baskets").set({ addedKeys }).where("id", "=", id).execute();
  return false;
}

function checkedLine(listed: ListedLine, product: Offered | undefined, number: number): NewLine {
  try {
    const line = listed.productId === null ? freeLine(listed) : productLine(listed, product);
    const note = cleanLine(listed.note);
    const problem = freeQuantityProblem(listed.quantity, line.unit) ?? noteProblem(note);
    if (problem) throw new Refusal(problem);
    return { ...line, quantity: listed.quantity, note };
  } catch (error) {
    if (!(error instanceof Refusal)) throw error;
    throw new Refusal(t("areas:free.inLine", { number, problem: error.message }));
  }
}

function freeLine({ name: typed, unit }: Free): NewLine {
  const name = cleanLine(typed);
  const problem = freeNameProblem(name);
  if (problem) throw new Refusal(problem);
  const blank = { productId: null, variant: null, finishes: [], quantity: 1, note: "", area: "" };
  return { ...blank, name, unit: unit ?? "piece", isFree: 1 };
}

function productLine({ variantId, finishIds }: Wanted, product: Offered | undefined): NewLine {
  if (!product) throw new Refusal(t("site:product.notFoundText"));
  const variant = product.variants.find(({ id }) => id === variantId);
  if (variantId !== null && !variant) throw new Refusal(t("site:basket.rules.lostVariant"));
  return newLine(product, { variant: variant?.code, finishIds });
}
