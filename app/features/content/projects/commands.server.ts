import { insertRows } from "@database/bulk";
import type { Writer } from "@database/connection";
import { countOf } from "@database/expressions";
import { insertRow, updateRow } from "@database/rows";
import { flag } from "@database/tables/flag";
import { listNames, productsWithCodes } from "~/features/catalogue/products/queries.server";
import { writeTextPhotos } from "~/features/content/text-photos/store.server";
import { excerpt, foldCase } from "~/lib/turkish-text";
import { t } from "~/locales/translate";
import type { App } from "~/platform/app.server";
import type { Activity, Actor, Change } from "~/platform/changes.server";
import { writeOrder } from "~/platform/ordering.server";
import { Refusal, requireRecord, requireVersion } from "~/platform/refusal";
import { claimSlug } from "~/platform/slugs.server";
import type { ProjectDraft } from "./project";
import { findStoredProject, type StoredProject } from "./queries.server";

const MAX_PROJECTS = 300;

export function createProject(app: App, actor: Actor, draft: ProjectDraft): Promise<Activity> {
  return app.changes.commit(actor, async (change) => {
    if ((await countOf(change.tx.selectFrom("projects"))) >= MAX_PROJECTS)
      throw new Refusal(t("admin:projects.full", { max: MAX_PROJECTS }));
    return { action: "projects.created", subjectId: await writeProject(change, draft), label: draft.title };
  });
}

export function updateProject(
  app: App,
  actor: Actor,
  id: number,
  version: number,
  draft: ProjectDraft,
): Promise<Activity> {
  return app.changes.commit(actor, async (change) => {
    await writeProject(change, draft, requireVersion(version, await findStoredProject(change.tx, id)));
    return { action: "projects.updated", subjectId: id, label: draft.title };
  });
}

export function deleteProject(app: App, actor: Actor, id: number): Promise<Activity> {
  return app.changes.commit(actor, async ({ tx }) => {
    const deleted = await tx
      .deleteFrom("projects")
      .where("id", "=", id)
      .returning("title")
      .executeTakeFirst();
    return { action: "projects.deleted", subjectId: id, label: requireRecord(deleted).title };
  });
}

export function reorderProjects(app: App, actor: Actor, order: number[]): Promise<Activity> {
  return app.changes.commit(actor, async (change) => {
    await writeOrder(change, "projects", order);
    return { action: "projects.reordered", label: "" };
  });
}

/** A new one comes first. */
export async function writeProject(
  { tx, at, isSample }: Change,
  { photos, productCodes, ...draft }: ProjectDraft,
  existing?: StoredProject,
): Promise<number> {
  const productIds = await productIdsOf(tx, productCodes);
  const slug = await claimSlug(tx, "projects", draft.slug || draft.title, existing);
  const row = { ...draft, slug, published: flag(draft.published), isSample, updatedAt: at };
  const first = await tx.selectFrom("projects").select("sortOrder").orderBy("sortOrder").executeTakeFirst();
  const id =
    existing?.id ?? (await insertRow(tx, "projects", { ...row, sortOrder: (first?.sortOrder ?? 1) - 1 }));
  if (existing) await updateRow(tx, "projects", id, row);
  await writeTextPhotos(tx, "projectId", id, photos);
  await tx.deleteFrom("projectProducts").where("projectId", "=", id).execute();
  insertRows(
    tx,
    "projectProducts",
    productIds.map((productId, position) => ({ projectId: id, productId, position })),
  );
  return id;
}

async function productIdsOf(tx: Writer, codes: string[]): Promise<number[]> {
  const ids = new Map(
    (await listNames(productsWithCodes(tx, codes))).map(({ id, code }) => [foldCase(code), id]),
  );
  const unknown = codes.filter((code) => !ids.has(foldCase(code)));
  if (unknown.length > 0)
    throw new Refusal(t("admin:projects.unknownCodes", { codes: excerpt(unknown.join(", "), 200) }), {
      field: "products",
    });
  return [...new Set(codes.flatMap((code) => ids.get(foldCase(code)) ?? []))];
}
