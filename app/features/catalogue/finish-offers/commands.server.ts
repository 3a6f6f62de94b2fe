import type { Finish } from "~/features/catalogue/finishes/finish";
import { narrowingProblem } from "~/features/catalogue/finishes/narrowing.server";
import { listFinishes } from "~/features/catalogue/finishes/queries.server";
import { withoutFinishes } from "~/features/catalogue/finishes/without-finishes";
import type { ProductDraft } from "~/features/catalogue/products/product";
import { readStoredProducts } from "~/features/catalogue/products/stored.server";
import { writeProducts } from "~/features/catalogue/products/writes.server";
import { t } from "~/locales/translate";
import type { App } from "~/platform/app.server";
import type { Actor } from "~/platform/changes.server";
import { Refusal } from "~/platform/refusal";

export interface Offer {
  mode: "give" | "take";
  finishIds: number[];
  /** Groups that are meant whole. */
  groups: string[];
}

export interface Offered {
  changed: number;
  /** The products with a variant that did not gain a given finish, because it is narrowed to others. */
  narrowed: number;
}

/** Gives finishes to products or takes them away, for all of the products or for none. */
export async function offerFinishes(
  app: App,
  actor: Actor,
  productIds: number[],
  { mode, finishIds, groups }: Offer,
): Promise<Offered> {
  let narrowed = 0;
  const done = await app.changes.commit(actor, async (change) => {
    const library = await listFinishes(change.tx);
    const chosen = library.filter(({ id, group }) => finishIds.includes(id) || groups.includes(group));
    const ids = chosen.map(({ id }) => id);
    if (
      !finishIds.every((id) => ids.includes(id)) ||
      !groups.every((name) => chosen.some(({ group }) => group === name))
    )
      throw new Refusal(t("admin:finishes.offer.gone"));

    const products = (await readStoredProducts(change.tx, productIds)).filter(({ draft }) =>
      ids.some((id) => draft.finishIds.includes(id) === (mode === "take")),
    );
    if (products.length === 0) return null;
    if (mode === "take") {
      const problem = narrowingProblem(products, library, ids);
      if (problem) throw new Refusal(problem);
    } else narrowed = products.filter(({ draft }) => hasVariantLeftOut(draft, chosen, library)).length;
    const edit = mode === "give" ? withFinishes : withoutFinishes;
    await writeProducts(
      change,
      products.map((existing) => ({ existing, draft: edit(existing.draft, ids) })),
    );
    return {
      action: mode === "give" ? "finishes.given" : "finishes.taken",
      label: String(products.length),
      total: products.length,
    };
  });
  return { changed: done?.total ?? 0, narrowed };
}

function withFinishes(draft: ProductDraft, ids: number[]): ProductDraft {
  return { ...draft, finishIds: [...new Set([...draft.finishIds, ...ids])].sort((a, b) => a - b) };
}

function hasVariantLeftOut(draft: ProductDraft, given: Finish[], library: Finish[]): boolean {
  const named = new Set(draft.variants.flatMap(({ finishIds }) => finishIds));
  const narrowedGroups = new Set(library.filter(({ id }) => named.has(id)).map(({ group }) => group));
  return given.some(({ id, group }) => narrowedGroups.has(group) && !draft.finishIds.includes(id));
}
