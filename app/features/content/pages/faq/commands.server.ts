import { nextVersion } from "@database/expressions";
import type { App } from "~/platform/app.server";
import type { Activity, Actor } from "~/platform/changes.server";
import { writeOrder } from "~/platform/ordering.server";
import { requireRecord, requireVersion } from "~/platform/refusal";
import type { EntryDraft } from "./faq";
import { findEntry, findFaqCategory } from "./queries.server";
import { writeEntry, writeFaqCategory } from "./writes.server";

export function createEntry(app: App, actor: Actor, draft: EntryDraft): Promise<Activity> {
  return app.changes.commit(actor, async (change) => ({
    action: "faq.created",
    subjectId: await writeEntry(change, draft),
    label: draft.question,
  }));
}

export function updateEntry(
  app: App,
  actor: Actor,
  id: number,
  version: number,
  draft: EntryDraft,
): Promise<Activity> {
  return app.changes.commit(actor, async (change) => {
    await writeEntry(change, draft, requireVersion(version, await findEntry(change.tx, id)));
    return { action: "faq.updated", subjectId: id, label: draft.question };
  });
}

export function deleteEntry(app: App, actor: Actor, id: number): Promise<Activity> {
  return app.changes.commit(actor, async ({ tx }) => {
    const { question } = requireRecord(await findEntry(tx, id));
    await tx.deleteFrom("faqEntries").where("id", "=", id).execute();
    return { action: "faq.deleted", subjectId: id, label: question };
  });
}

export function reorderEntries(app: App, actor: Actor, order: number[]): Promise<Activity> {
  return app.changes.commit(actor, async (change) => {
    await writeOrder(change, "faqEntries", order);
    return { action: "faq.reordered", label: "" };
  });
}

export function createFaqCategory(app: App, actor: Actor, name: string): Promise<Activity> {
  return app.changes.commit(actor, async (change) => ({
    action: "faq.categoryCreated",
    subjectId: await writeFaqCategory(change, name),
    label: name,
  }));
}

export function renameFaqCategory(
  app: App,
  actor: Actor,
  id: number,
  version: number,
  name: string,
): Promise<Activity> {
  return app.changes.commit(actor, async (change) => {
    requireVersion(version, await findFaqCategory(change.tx, id));
    await writeFaqCategory(change, name, id);
    return { action: "faq.categoryUpdated", subjectId: id, label: name };
  });
}

/** The category's questions are kept, without a category. */
export function deleteFaqCategory(app: App, actor: Actor, id: number): Promise<Activity> {
  return app.changes.commit(actor, async ({ tx }) => {
    const { name } = requireRecord(await findFaqCategory(tx, id));
    await tx
      .updateTable("faqEntries")
      .set({ categoryId: null, version: nextVersion })
      .where("categoryId", "=", id)
      .execute();
    await tx.deleteFrom("faqCategories").where("id", "=", id).execute();
    return { action: "faq.categoryDeleted", subjectId: id, label: name };
  });
}

export function reorderFaqCategories(app: App, actor: Actor, order: number[]): Promise<Activity> {
  return app.changes.commit(actor, async (change) => {
    await writeOrder(change, "faqCategories", order);
    return { action: "faq.categoriesReordered", label: "" };
  });
}
