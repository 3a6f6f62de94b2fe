import { insertRow } from "@database/rows";
import type { Change } from "~/platform/changes.server";
import type { InstagramPostDraft } from "./instagram";

/** In front of the others, as on Instagram. */
export async function addInstagramPost({ tx, isSample }: Change, draft: InstagramPostDraft): Promise<number> {
  const { first } = await tx
    .selectFrom("instagramPosts")
    .select(({ fn }) => fn.min<number | null>("sortOrder").as("first"))
    .executeTakeFirstOrThrow();
  return insertRow(tx, "instagramPosts", { ...draft, sortOrder: (first ?? 0) - 1, isSample });
}
