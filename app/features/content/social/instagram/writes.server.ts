import type { Change } from "~/platform/changes.server";
import type { InstagramPostDraft } from "./instagram";

/** In front of the others, as on Instagram. */
export async function addInstagramPost({ tx, isSample }: Change, draft: InstagramPostDraft): Promise<number> {
  const { first } = await tx
    .selectFrom("instagramPosts")
    .select(({ fn }) => fn.min<number | null>("sortOrder").as("first"))
    .executeTakeFirstOrThrow();
  const { id } = await tx
    .insertInto("instagramPosts")
    .values({ ...draft, sortOrder: (first ?? 0) - 1, isSample })
    .returning("id")
    .executeTakeFirstOrThrow();
  return id;
}
