import type { ProductDraft } from "~/features/catalogue/products/product";
import { readStoredProducts } from "~/features/catalogue/products/stored.server";
import { writeBatch } from "~/features/import/undo/writes.server";
import { groupBy } from "~/lib/collections";
import { formatNumber } from "~/lib/numbers";
import { t } from "~/locales/translate";
import type { App } from "~/platform/app.server";
import type { Actor } from "~/platform/changes.server";
import { Refusal } from "~/platform/refusal";
import type { Prices } from "./adjustment";
import { countProducts, planRepricing, type PlannedPrice } from "./plan.server";
import type { Repricing } from "./schema.server";

export interface Repriced {
  batchId: number;
  total: number;
}

/**
 * Refuses unless the prices are still those of the preview whose fingerprint is `seen`. Large changes need that
 * fingerprint in `confirmed` too.
 */
export async function applyRepricing(
  app: App,
  actor: Actor,
  repricing: Repricing,
  seen: string,
  confirmed = "",
): Promise<Repriced> {
  const { subjectId, total } = await app.changes.commit(actor, async (change) => {
    const { label, changing, large, fingerprint } = await planRepricing(change.tx, repricing);
    if (fingerprint !== seen) throw new Refusal(t("admin:prices.stale"));
    if (changing.length === 0) throw new Refusal(t("admin:prices.nothingChanges"));
    if (large.length > 0 && confirmed !== fingerprint)
      throw new Refusal(t("admin:prices.guard.unconfirmed", { total: formatNumber(countProducts(large)) }));
    const plannedFor = groupBy(changing, ({ id }) => id);
    const stored = await readStoredProducts(
      change.tx,
      changing.map(({ id }) => id),
    );
    const writes = stored.map((existing) => ({
      existing,
      draft: repriced(existing.draft, plannedFor(existing.id)),
    }));
    const batchId = await writeBatch(change, { kind: "prices", label }, writes);
    return { action: "products.repriced" as const, subjectId: batchId, label, total: writes.length };
  });
  return { batchId: subjectId, total };
}

function repriced(draft: ProductDraft, planned: PlannedPrice<Prices>[]): ProductDraft {
  const outcomes = new Map(planned.map(({ variant, outcome }) => [variant?.id ?? null, outcome]));
  return {
    ...draft,
    ...outcomes.get(null),
    variants: draft.variants.map((variant) => ({ ...variant, ...outcomes.get(variant.id) })),
  };
}
