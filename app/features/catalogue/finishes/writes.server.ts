import { nextVersion } from "@database/expressions";
import { indexProducts } from "~/features/catalogue/products/search-words.server";
import { foldText } from "~/lib/turkish-text";
import { t } from "~/locales/translate";
import type { Change } from "~/platform/changes.server";
import { Refusal } from "~/platform/refusal";
import { claimSlug } from "~/platform/slugs.server";
import { finishKey, type Finish, type FinishDraft } from "./finish";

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

  const others = await tx
    .selectFrom("finishes")
    .select("groupName")
    .distinct()
    .where("id", "!=", existing?.id ?? 0)
    .execute();
  // A group has one spelling.
  const { groupName = draft.group } =
    others.find((other) => foldText(other.groupName) === foldText(draft.group)) ?? {};
  const row = {
    name: draft.name,
    groupName,
    swatch: draft.swatch,
    imageId: draft.imageId,
    nameKey,
    isSample,
  };
  if (!existing) {
    const slug = await claimSlug(tx, "finishes", draft.name);
    return (
      await tx
        .insertInto("finishes")
        .values({ ...row, slug })
        .returning("id")
        .executeTakeFirstOrThrow()
    ).id;
  }

  // The slug stays, because shared links to a filtered list or a product's finish carry it.
  await tx
    .updateTable("finishes")
    .set({ ...row, version: nextVersion })
    .where("id", "=", existing.id)
    .execute();
  if (existing.name !== draft.name) await indexProducts(tx, await productIdsWithFinish(change, existing.id));
  return existing.id;
}

export async function productIdsWithFinish({ tx }: Change, finishId: number): Promise<number[]> {
  const rows = await tx
    .selectFrom("productFinishes")
    .select("productId")
    .where("finishId", "=", finishId)
    .execute();
  return rows.map((row) => row.productId);
}
