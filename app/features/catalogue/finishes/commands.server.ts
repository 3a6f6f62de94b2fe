import { anyOf } from "@database/expressions";
import { touchProducts } from "~/features/catalogue/products/writes.server";
import { t } from "~/locales/translate";
import type { App } from "~/platform/app.server";
import type { Activity, Actor } from "~/platform/changes.server";
import { Refusal, requireRecord, requireVersion } from "~/platform/refusal";
import { finishKey, type FinishDraft } from "./finish";
import { assertVariantsKeepFinishes } from "./narrowing.server";
import {
  findAdminFinish,
  findAdminFinishes,
  listAdminFinishes,
  productIdsWithFinishes,
} from "./queries.server";
import type { FinishList } from "./schema.server";
import { swatchFor } from "./swatches.server";
import { groupSpelling, writeFinish, writeGroup } from "./writes.server";

export function createFinish(app: App, actor: Actor, draft: FinishDraft): Promise<Activity> {
  return app.changes.commit(actor, async (change) => ({
    action: "finishes.created",
    subjectId: await writeFinish(change, draft),
    label: draft.name,
  }));
}

/** A finish that the group already has stays, and takes the photo if one is given for it. */
export async function addFinishes(
  app: App,
  actor: Actor,
  { group, names, photos }: FinishList,
): Promise<Record<"added" | "pictured" | "known", number>> {
  const totals = { added: 0, pictured: 0, known: 0 };
  await app.changes.commit(actor, async (change) => {
    const keyOf = (name: string): string => finishKey({ group, name });
    const stored = new Map((await listAdminFinishes(change.tx)).map((each) => [finishKey(each), each]));
    const imageIds = new Map(photos.map(({ id, name }) => [keyOf(name), id]));
    const seen = new Set<string>();
    for (const name of [...names, ...photos.map((photo) => photo.name)]) {
      const key = keyOf(name);
      if (seen.has(key)) continue;
      seen.add(key);
      const existing = stored.get(key);
      const imageId = imageIds.get(key) ?? existing?.imageId ?? null;
      const outcome = !existing ? "added" : imageId === existing.imageId ? "known" : "pictured";
      totals[outcome]++;
      if (outcome !== "known")
        await writeFinish(change, { group, name, swatch: swatchFor(name), ...existing, imageId }, existing);
    }
    const written = totals.added + totals.pictured;
    return written > 0 ? { action: "finishes.manySaved", label: String(written) } : null;
  });
  return totals;
}

export function updateFinish(
  app: App,
  actor: Actor,
  id: number,
  version: number,
  draft: FinishDraft,
): Promise<Activity> {
  return app.changes.commit(actor, async (change) => {
    const { tx } = change;
    const existing = requireVersion(version, await findAdminFinish(tx, id));
    const group = await groupSpelling(tx, draft.group, [id]);
    if (group !== existing.group) await assertVariantsKeepFinishes(tx, [id], group);
    await writeFinish(change, draft, existing);
    return { action: "finishes.updated", subjectId: id, label: draft.name };
  });
}

/** Moving all of a group's finishes to a new name renames it. */
export function regroupFinishes(app: App, actor: Actor, ids: number[], name: string): Promise<Activity> {
  return app.changes.commit(actor, async (change) => {
    const { tx } = change;
    const library = await listAdminFinishes(tx);
    const moved = library.filter(({ id }) => ids.includes(id));
    requireRecord(moved[0]);
    const group = await groupSpelling(tx, name, ids);
    const keys = new Set(library.filter(({ id }) => !ids.includes(id)).map(finishKey));
    for (const finish of moved) {
      const key = finishKey({ ...finish, group });
      if (keys.has(key))
        throw new Refusal(t("admin:finishes.namesakes", { name: finish.name }), { field: "group" });
      keys.add(key);
    }
    await assertVariantsKeepFinishes(tx, ids, group);
    await writeGroup(change, moved, group);
    return { action: "finishes.regrouped", label: String(moved.length) };
  });
}

/** Products lose the finishes and keep their photos. */
export function deleteFinishes(app: App, actor: Actor, ids: number[]): Promise<Activity> {
  return app.changes.commit(actor, async ({ tx }) => {
    const finishes = await findAdminFinishes(tx, ids);
    const { id, name } = requireRecord(finishes[0]);
    await assertVariantsKeepFinishes(tx, ids);
    const productIds = await productIdsWithFinishes(tx, ids);
    await tx.deleteFrom("finishes").where("id", "in", anyOf(ids)).execute();
    await touchProducts(tx, productIds);
    return finishes.length === 1
      ? { action: "finishes.deleted", subjectId: id, label: name }
      : { action: "finishes.manyDeleted", label: String(finishes.length) };
  });
}
