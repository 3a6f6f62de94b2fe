import type { Change } from "~/platform/changes.server";
import { nextPlace } from "~/platform/ordering.server";
import type { ItemDraft, ItemKind } from "./about";

export async function addItem(change: Change, kind: ItemKind, draft: ItemDraft): Promise<number> {
  const { id } = await change.tx
    .insertInto("aboutItems")
    .values({
      ...draft,
      kind,
      sortOrder: await nextPlace(change.tx, "aboutItems"),
      isSample: change.isSample,
    })
    .returning("id")
    .executeTakeFirstOrThrow();
  return id;
}
