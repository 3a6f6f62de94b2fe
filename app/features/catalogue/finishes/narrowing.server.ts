import { setImmediate as nextTurn } from "node:timers/promises";
import { chunksOf } from "@database/bulk";
import type { Reader } from "@database/connection";
import { anyOf } from "@database/expressions";
import type { ProductDraft } from "~/features/catalogue/products/product";
import { readStoredProducts } from "~/features/catalogue/products/stored.server";
import { formatNumber } from "~/lib/numbers";
import { excerpt } from "~/lib/turkish-text";
import { t } from "~/locales/translate";
import { Refusal } from "~/platform/refusal";
import { finishesIn, finishGroups, type Finish } from "./finish";
import { listFinishes } from "./queries.server";

const MAX_NAMED_PRODUCTS = 3;
const PRODUCTS_A_TURN = 25;

/**
 * A variant that names no finish of a group comes in all of them. So losing or regrouping a finish can give a cheap
 * fabric class the dear fabrics. This words that problem, for finishes that leave these products or move to `toGroup`.
 */
export function narrowingProblem(
  products: { draft: ProductDraft }[],
  library: Finish[],
  finishIds: number[],
  toGroup?: string,
): string | null {
  return wordProblem(affectedAmong(products, library, finishIds, toGroup), toGroup);
}

function affectedAmong(
  products: { draft: ProductDraft }[],
  library: Finish[],
  finishIds: number[],
  toGroup?: string,
): string[] {
  const changed = new Set(finishIds);
  return products.flatMap(({ draft }) => {
    const narrowed = draft.variants.filter((variant) => variant.finishIds.length > 0);
    if (narrowed.length === 0) return [];
    const before = library.filter(({ id }) => draft.finishIds.includes(id));
    const altered = narrowed.filter(({ finishIds: named }) =>
      toGroup === undefined ? losesGroup(before, named, changed) : shifts(before, named, changed, toGroup),
    );
    const labels = altered.map(({ options }) => options.join(" · ")).join(", ");
    return altered.length > 0 ? `${draft.name} (${draft.code}): ${excerpt(labels, 80)}` : [];
  });
}

function wordProblem(affected: string[], toGroup?: string): string | null {
  if (affected.length === 0) return null;
  const more = affected.length - MAX_NAMED_PRODUCTS;
  const named = affected.slice(0, MAX_NAMED_PRODUCTS);
  if (more > 0) named.push(t("admin:finishes.moreProducts", { total: formatNumber(more) }));
  return t(`admin:finishes.${toGroup === undefined ? "wouldWiden" : "wouldShift"}`, {
    variants: named.join("; "),
  });
}

/** Also where the whole group goes: given back, it would come without the narrowing. */
function losesGroup(offered: Finish[], named: number[], removed: Set<number>): boolean {
  const groups = finishGroups(offered.filter(({ id }) => named.includes(id)));
  return groups.some(({ finishes }) => finishes.every(({ id }) => removed.has(id)));
}

function shifts(offered: Finish[], named: number[], moved: Set<number>, group: string): boolean {
  const regrouped = offered.map((finish) => (moved.has(finish.id) ? { ...finish, group } : finish));
  const idsIn = (finishes: Finish[]): Set<number> => new Set(finishesIn(finishes, named).map(({ id }) => id));
  const [was, is] = [idsIn(offered), idsIn(regrouped)];
  return offered.some(({ id }) => was.has(id) !== is.has(id));
}

/** As `narrowingProblem`, for every product that has one of these finishes. */
export async function libraryProblem(
  db: Reader,
  finishIds: number[],
  toGroup?: string,
): Promise<string | null> {
  const holders = db
    .selectFrom("productFinishes")
    .select("productId")
    .where("finishId", "in", anyOf(finishIds));
  const narrowed = await db
    .selectFrom("variants")
    .select("productId")
    .distinct()
    .where("productId", "in", holders)
    .where("id", "in", db.selectFrom("variantFinishes").select("variantId"))
    .execute();
  const library = await listFinishes(db);
  const affected: string[] = [];
  for (const chunk of chunksOf(narrowed, PRODUCTS_A_TURN)) {
    const products = await readStoredProducts(
      db,
      chunk.map(({ productId }) => productId),
    );
    affected.push(...affectedAmong(products, library, finishIds, toGroup));
    await nextTurn();
  }
  return wordProblem(affected, toGroup);
}

export async function assertVariantsKeepFinishes(
  db: Reader,
  finishIds: number[],
  toGroup?: string,
): Promise<void> {
  const problem = await libraryProblem(db, finishIds, toGroup);
  if (problem) throw new Refusal(problem, { field: toGroup === undefined ? undefined : "group" });
}
