import type { App } from "~/platform/app.server";
import type { Actor } from "~/platform/changes.server";
import { runTask } from "~/platform/tasks/run.server";
import { defineTask, type Task } from "~/platform/tasks/task.server";
import { deleteProducts, moveProducts, setProductsActive, setProductsCollection } from "./commands.server";

/** Up to this many are written sooner than a task's process starts. */
const FEW = 200;

interface Order {
  actor: Actor;
  ids: number[];
}

export const activateTask = defineTask(
  "products.activate",
  (app, { actor, ids, active }: Order & { active: boolean }) => setProductsActive(app, actor, ids, active),
);

export const moveTask = defineTask(
  "products.move",
  (app, { actor, ids, categoryId }: Order & { categoryId: number }) =>
    moveProducts(app, actor, ids, categoryId),
);

export const collectionTask = defineTask(
  "products.collection",
  (app, { actor, ids, collectionId }: Order & { collectionId: number | null }) =>
    setProductsCollection(app, actor, ids, collectionId),
);

export const deleteTask = defineTask("products.delete", (app, { actor, ids }: Order) =>
  deleteProducts(app, actor, ids),
);

/** A selection may be the whole catalogue, which must not stall pages. */
export function runOnSelection<Input extends Order, Output>(
  app: App,
  task: Task<Input, Output>,
  order: Input,
): Promise<Output> {
  return order.ids.length > FEW ? runTask(app, task, order) : task.run(app, order, () => undefined);
}
