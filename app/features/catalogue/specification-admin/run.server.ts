import { runOnSelection } from "~/features/catalogue/product-admin/tasks.server";
import type { SpecificationDraft } from "~/features/catalogue/specifications/specification";
import type { App } from "~/platform/app.server";
import type { Activity, Actor } from "~/platform/changes.server";
import { requireRecord } from "~/platform/refusal";
import { reachesProducts, type ChoiceRename } from "./commands.server";
import { findSpecification, productIdsWith } from "./queries.server";
import { deleteTask, renameChoiceTask, updateTask } from "./tasks.server";

export async function runUpdate(
  app: App,
  actor: Actor,
  id: number,
  version: number,
  draft: SpecificationDraft,
): Promise<Activity> {
  const stored = requireRecord(await findSpecification(app.db.read, id));
  const ids = reachesProducts(stored, draft) ? await productIdsWith(app.db.read, id) : [];
  return runOnSelection(app, updateTask, { actor, id, ids, version, draft });
}

export async function runDelete(app: App, actor: Actor, id: number): Promise<Activity> {
  return runOnSelection(app, deleteTask, { actor, id, ids: await productIdsWith(app.db.read, id) });
}

export async function runRename(
  app: App,
  actor: Actor,
  id: number,
  rename: ChoiceRename,
): Promise<Activity | null> {
  const ids = await productIdsWith(app.db.read, id, rename.from);
  return runOnSelection(app, renameChoiceTask, { actor, id, ids, rename });
}
