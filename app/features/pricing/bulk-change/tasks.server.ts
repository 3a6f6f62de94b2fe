import { writeBatch } from "~/features/import/undo/writes.server";
import { readStoredProducts } from "~/features/catalogue/products/stored.server";
import { formatNumber } from "~/lib/numbers";
import { t } from "~/locales/translate";
import type { App } from "~/platform/app.server";
import type { Actor } from "~/platform/changes.server";
import { Refusal } from "~/platform/refusal";
import { defineTask } from "~/platform/tasks/task.server";
import { planRepricing } from "./plan.server";
import type { Repricing } from "./schema.server";

interface Order {
  actor: Actor;
  repricing: Repricing;
  /** The fingerprint of the plan that was previewed. */
  seen: string;
  confirmed?: string;
}

export interface Repriced {
  batchId: number;
  total: number;
}

export const repriceTask = defineTask(
  "prices.change",
  async (app: App, { actor, repricing, seen, confirmed }: Order): Promise<Repriced> => {
    const { subjectId, total } = await app.changes.commit(actor, async (change) => {
      const { label, changing, large, fingerprint } = await planRepricing(change.tx, repricing);
      if (fingerprint !== seen) throw new Refusal(t("admin:prices.stale"));
      if (changing.length === 0) throw new Refusal(t("admin:prices.nothingChanges"));
      if (large.length > 0 && confirmed !== fingerprint)
        throw new Refusal(t("admin:prices.guard.unconfirmed", { total: formatNumber(large.length) }));
      const newPrices = new Map(changing.map(({ id, outcome }) => [id, outcome]));
      const writes = (await readStoredProducts(change.tx, [...newPrices.keys()])).map((existing) => ({
        existing,
        draft: { ...existing.draft, ...newPrices.get(existing.id) },
      }));
      const batchId = await writeBatch(change, { kind: "prices", label }, writes);
      return { action: "products.repriced" as const, subjectId: batchId, label, total: writes.length };
    });
    return { batchId: subjectId, total };
  },
);
