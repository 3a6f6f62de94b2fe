import { insertRow } from "@database/rows";
import type { Change } from "~/platform/changes.server";
import { nextPlace } from "~/platform/ordering.server";
import type { ItemDraft, ItemKind } from "./about";

export async function addItem(change: Change, kind: ItemKind, draft: ItemDraft): Promise<number> {
  return insertRow(change.tx, "aboutItems", {
    ...draft,
    kind,
    sortOrder: await nextPlace(change.tx, "aboutItems"),
    isSample: change.isSample,
  });
}
