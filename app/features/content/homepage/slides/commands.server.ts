import { insertRow, updateRow } from "@database/rows";
import { flag } from "@database/tables";
import type { App } from "~/platform/app.server";
import type { Activity, Actor, Change } from "~/platform/changes.server";
import { moveRow, nextPlace } from "~/platform/ordering.server";
import { requireRecord, requireVersion } from "~/platform/refusal";
import { findAdminSlide } from "./queries.server";
import type { SlideDraft } from "./slide";

export function createSlide(app: App, actor: Actor, draft: SlideDraft): Promise<Activity> {
  return app.changes.commit(actor, async (change) => ({
    action: "slides.created",
    subjectId: await addSlide(change, draft),
    label: draft.title,
  }));
}

export function updateSlide(
  app: App,
  actor: Actor,
  id: number,
  version: number,
  draft: SlideDraft,
): Promise<Activity> {
  return app.changes.commit(actor, async ({ tx, isSample }) => {
    requireVersion(version, await findAdminSlide(tx, id));
    await updateRow(tx, "heroSlides", id, { ...draft, active: flag(draft.active), isSample });
    return { action: "slides.updated", subjectId: id, label: draft.title };
  });
}

export function moveSlide(app: App, actor: Actor, id: number, step: -1 | 1): Promise<Activity> {
  return app.changes.commit(actor, async (change) => {
    const { title } = requireRecord(await findAdminSlide(change.tx, id));
    await moveRow(change, "heroSlides", id, step);
    return { action: "slides.moved", subjectId: id, label: title };
  });
}

export function deleteSlide(app: App, actor: Actor, id: number): Promise<Activity> {
  return app.changes.commit(actor, async ({ tx }) => {
    const { title } = requireRecord(
      await tx.deleteFrom("heroSlides").where("id", "=", id).returning("title").executeTakeFirst(),
    );
    return { action: "slides.deleted", subjectId: id, label: title };
  });
}

/** Adds the slide at the end of the list. */
export async function addSlide({ tx, isSample }: Change, draft: SlideDraft): Promise<number> {
  const row = {
    ...draft,
    active: flag(draft.active),
    sortOrder: await nextPlace(tx, "heroSlides"),
    isSample,
  };
  return insertRow(tx, "heroSlides", row);
}
