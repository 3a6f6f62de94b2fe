import type { Reader } from "@database/connection";
import { anyOf, nextVersion } from "@database/expressions";
import { insertRow, updateRow } from "@database/rows";
import { indexProducts } from "~/features/catalogue/products/search-words.server";
import { foldText } from "~/lib/turkish-text";
import { t } from "~/locales/translate";
import type { Change } from "~/platform/changes.server";
import { Refusal } from "~/platform/refusal";
import { claimSlug } from "~/platform/slugs.server";
import { finishKey, type Finish, type FinishDraft } from "./finish";
import { productIdsWithFinishes } from "./queries.server";

export async function writeFinish(change: Change, draft: FinishDraft, existing?: Finish): Promise<number> {
  const { tx, isSample } = change;
  const nameKey = finishKey(draft);
  const namesake = await tx
    .selectFrom("finishes")
    .select("id")
    .where("nameKey", "=", nameKey)
    .executeTakeFirst();
  if (namesake && namesake.id !== existing?.id)
    throw new Refusal(t("admin:finishes.nameTaken"), { field: "name" });

  const row = {
    name: draft.name,
    groupName: await groupSpelling(tx, draft.group, existing ? [existing.id] : []),
    swatch: draft.swatch,
    imageId: draft.imageId,
    nameKey,
    isSample,
  };
  if (!existing)
    return insertRow(tx, "finishes", { ...row, slug: await claimSlug(tx, "finishes", draft.name) });

  // The slug stays, because shared links to a filtered list or a product's finish carry it.
  await updateRow(tx, "finishes", existing.id, row);
  if (existing.name !== draft.name) await indexProducts(tx, await productIdsWithFinishes(tx, [existing.id]));
  return existing.id;
}

/** The caller has checked that the group will hold no namesakes. */
export async function writeGroup({ tx, isSample }: Change, finishes: Finish[], group: string): Promise<void> {
  for (const { id, name } of finishes.filter((finish) => finish.group !== group))
    await tx
      .updateTable("finishes")
      .set({ groupName: group, nameKey: finishKey({ group, name }), isSample, version: nextVersion })
      .where("id", "=", id)
      .execute();
}

/** A group has one spelling: that of its finishes other than these. */
export async function groupSpelling(db: Reader, group: string, exceptIds: number[]): Promise<string> {
  const others = await db
    .selectFrom("finishes")
    .select("groupName")
    .distinct()
    .where("id", "not in", anyOf(exceptIds))
    .execute();
  return others.find(({ groupName }) => foldText(groupName) === foldText(group))?.groupName ?? group;
}
