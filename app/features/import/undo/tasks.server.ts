import { t } from "~/locales/translate";
import type { App } from "~/platform/app.server";
import type { Activity, Actor } from "~/platform/changes.server";
import { Refusal, requireRecord } from "~/platform/refusal";
import { defineTask } from "~/platform/tasks/task.server";
import { planUndo } from "./preview.server";
import { findBatch, isWhollyUndone, listUndoableAfter } from "./queries.server";
import { undoBatches, type Remainder } from "./undo.server";

interface Order {
  actor: Actor;
  id: number;
  laterIds?: number[];
}

export interface Undone extends Activity {
  remainders: Remainder[];
}

export const undoPreviewTask = defineTask("undo.previewUndo", (app, id: number) => planUndo(app.db.read, id));

export const undoTask = defineTask("undo.undo", (app: App, { actor, id, laterIds = [] }: Order) =>
  app.changes.commit(actor, async (change): Promise<Undone> => {
    const { tx } = change;
    const batch = requireRecord(await findBatch(tx, id));
    if (await isWhollyUndone(tx, batch)) throw new Refusal(t("admin:batches.alreadyUndone"));
    const later = (await listUndoableAfter(tx, id)).filter((other) => laterIds.includes(other.id));
    const remainders = await undoBatches(change, batch, later);
    const names =
      later.length > 0
        ? t("admin:batches.withLater", { label: batch.label, total: later.length })
        : batch.label;
    return {
      action: batch.kind === "import" ? "products.importUndone" : "products.repriceUndone",
      subjectId: id,
      label: remainders.length > 0 ? t("admin:batches.partly", { label: names }) : names,
      remainders,
    };
  }),
);
