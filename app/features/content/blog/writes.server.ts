import { nextVersion } from "@database/expressions";
import { flag } from "@database/tables";
import { markdownToSentences, markdownToText } from "~/lib/markdown.server";
import { excerpt, foldText } from "~/lib/turkish-text";
import type { Change } from "~/platform/changes.server";
import { claimSlug } from "~/platform/slugs.server";
import type { StoredPost } from "./admin-queries.server";
import type { PostDraft } from "./post";

const CHARACTERS_A_MINUTE = 1000;
const OPENING_LENGTH = 300;

export async function writePost(
  { tx, at, isSample }: Change,
  draft: PostDraft,
  existing?: StoredPost,
): Promise<number> {
  const row = {
    title: draft.title,
    slug: await claimSlug(tx, "posts", draft.slug || draft.title, existing),
    category: draft.category,
    categoryKey: foldText(draft.category),
    author: draft.author,
    coverId: draft.coverId,
    coverUrl: draft.coverUrl,
    published: flag(draft.published),
    publishedAt: existing?.publishedAt ?? (draft.published ? at : null),
    readingMinutes: Math.ceil(draft.content.length / CHARACTERS_A_MINUTE),
    opening: excerpt(markdownToSentences(draft.content), OPENING_LENGTH),
    searchKey: foldText(`${draft.title} ${markdownToText(draft.content)}`),
    content: draft.content,
    isSample,
    updatedAt: at,
  };
  if (!existing) {
    const insert = tx.insertInto("posts").values({ ...row, createdAt: at });
    return (await insert.returning("id").executeTakeFirstOrThrow()).id;
  }
  await tx
    .updateTable("posts")
    .set({ ...row, version: nextVersion })
    .where("id", "=", existing.id)
    .execute();
  return existing.id;
}
