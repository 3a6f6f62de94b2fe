import { t } from "~/locales/translate";
import type { Actor } from "~/platform/changes.server";
import { Refusal, stillThere } from "~/platform/refusal";
import { defineTask } from "~/platform/tasks/task.server";
import { findBatch } from "./queries.server";
import { revertItems } from "./undo.server";

export const undoTask = defineTask("batches.undo", (app, { actor, id }: { actor: Actor; id: number }) =>
  app.changes.commit(actor, async (change) => {
    const { tx, at } = change;
    const { kind, label, undoneAt } = stillThere(await findBatch(tx, id));
    if (undoneAt !== null) throw new Refusal(t("admin:batches.alreadyUndone"));
    await revertItems(change, id);
    await tx.updateTable("batches").set({ undoneAt: at }).where("id", "=", id).execute();
    await tx.deleteFrom("batchFiles").where("batchId", "=", id).execute();
    const action = kind === "import" ? "products.importUndone" : "products.repriceUndone";
    return { action, subjectId: id, label };
  }),
);
