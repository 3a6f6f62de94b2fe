import { listIds } from "~/features/catalogue/products/queries.server";
import { hasManyVariants } from "~/features/catalogue/products/variants.server";
import type { App } from "~/platform/app.server";
import type { Actor } from "~/platform/changes.server";
import { runTask } from "~/platform/tasks/run.server";
import { productsIn } from "./plan.server";
import type { Repricing } from "./schema.server";
import { repriceTask, type Repriced } from "./tasks.server";

/** Up to this many products, writing inline is faster than starting a task's process. */
const FEW_PRODUCTS = 200;

/**
 * Refuses unless the prices are still those of the preview whose fingerprint is `seen`. Large changes need that
 * fingerprint in `confirmed` too.
 */
export async function applyRepricing(
  app: App,
  actor: Actor,
  repricing: Repricing,
  seen: string,
  confirmed?: string,
): Promise<Repriced> {
  const order = { actor, repricing, seen, confirmed };
  const ids = await listIds(productsIn(app.db.read, repricing.scope));
  const isSmall = ids.length <= FEW_PRODUCTS && !(await hasManyVariants(app.db.read, ids));
  return isSmall ? repriceTask.run(app, order, () => undefined) : runTask(app, repriceTask, order);
}
