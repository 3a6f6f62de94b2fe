import { nextPlace } from "~/features/page-editor/order.server";
import type { Change } from "~/platform/changes.server";
import type { ItemDraft, ItemKind } from "./about";

export async function addItem(change: Change, kind: ItemKind, draft: ItemDraft): Promise<number> {
  const { id } = await change.tx
    .insertInto("aboutItems")
    .values({ ...draft, kind, sortOrder: await nextPlace(change, "aboutItems"), isSample: change.isSample })
    .returning("id")
    .executeTakeFirstOrThrow();
  return id;
}
