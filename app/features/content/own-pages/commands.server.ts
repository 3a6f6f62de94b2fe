import { countOf } from "@database/expressions";
import { insertRow, updateRow } from "@database/rows";
import { flag } from "@database/tables/flag";
import { writeTextPhotos } from "~/features/content/text-photos/store.server";
import { t } from "~/locales/translate";
import type { App } from "~/platform/app.server";
import type { Activity, Actor, Change } from "~/platform/changes.server";
import { nextPlace, writeOrder } from "~/platform/ordering.server";
import { Refusal, requireRecord, requireVersion } from "~/platform/refusal";
import { claimSlug } from "~/platform/slugs.server";
import type { OwnPageDraft, StoredOwnPage } from "./own-page";
import { findStoredOwnPage } from "./queries.server";

const MAX_PAGES = 50;
/** The top bar has room for no more. */
const MAX_IN_HEADER = 4;

export function createOwnPage(app: App, actor: Actor, draft: OwnPageDraft): Promise<Activity> {
  return app.changes.commit(actor, async (change) => {
    if ((await countOf(change.tx.selectFrom("ownPages"))) >= MAX_PAGES)
      throw new Refusal(t("admin:ownPages.full", { max: MAX_PAGES }));
    return { action: "ownPages.created", subjectId: await writeOwnPage(change, draft), label: draft.title };
  });
}

export function updateOwnPage(
  app: App,
  actor: Actor,
  id: number,
  version: number,
  draft: OwnPageDraft,
): Promise<Activity> {
  return app.changes.commit(actor, async (change) => {
    await writeOwnPage(change, draft, requireVersion(version, await findStoredOwnPage(change.tx, id)));
    return { action: "ownPages.updated", subjectId: id, label: draft.title };
  });
}

export function deleteOwnPage(app: App, actor: Actor, id: number): Promise<Activity> {
  return app.changes.commit(actor, async ({ tx }) => {
    const deleted = await tx
      .deleteFrom("ownPages")
      .where("id", "=", id)
      .returning("title")
      .executeTakeFirst();
    return { action: "ownPages.deleted", subjectId: id, label: requireRecord(deleted).title };
  });
}

export function reorderOwnPages(app: App, actor: Actor, order: number[]): Promise<Activity> {
  return app.changes.commit(actor, async (change) => {
    await writeOrder(change, "ownPages", order);
    return { action: "ownPages.reordered", label: "" };
  });
}

async function writeOwnPage(
  { tx, at }: Change,
  { photos, ...draft }: OwnPageDraft,
  existing?: StoredOwnPage,
): Promise<number> {
  const others = tx.selectFrom("ownPages").where("id", "is not", existing?.id ?? null);
  if (draft.place === "header" && (await countOf(others.where("place", "=", "header"))) >= MAX_IN_HEADER)
    throw new Refusal(t("admin:ownPages.headerFull", { max: MAX_IN_HEADER }), { field: "place" });
  const slug = await claimSlug(tx, "ownPages", draft.slug || draft.title, existing);
  const row = { ...draft, slug, published: flag(draft.published), updatedAt: at };
  const id =
    existing?.id ?? (await insertRow(tx, "ownPages", { ...row, sortOrder: await nextPlace(tx, "ownPages") }));
  if (existing) await updateRow(tx, "ownPages", id, row);
  await writeTextPhotos(tx, "pageId", id, photos);
  return id;
}
