import { insertRow, updateRow } from "@database/rows";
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
    ...summaryOf(draft.content),
    searchKey: foldText(`${draft.title} ${markdownToText(draft.content)}`),
    content: draft.content,
    isSample,
    updatedAt: at,
  };
  if (!existing) return insertRow(tx, "posts", { ...row, createdAt: at });
  await updateRow(tx, "posts", existing.id, row);
  return existing.id;
}

export function summaryOf(content: string): { readingMinutes: number; opening: string } {
  return {
    readingMinutes: Math.ceil(content.length / CHARACTERS_A_MINUTE),
    opening: excerpt(markdownToSentences(content), OPENING_LENGTH),
  };
}
