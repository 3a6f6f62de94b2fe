import { insertRow, updateRow } from "@database/rows";
import { flag } from "@database/tables";
import { writeTextPhotos } from "~/features/content/text-photos/store.server";
import { markdownToSentences, markdownToText } from "~/lib/markdown.server";
import { excerpt, foldText } from "~/lib/turkish-text";
import { t } from "~/locales/translate";
import type { Change } from "~/platform/changes.server";
import { Refusal } from "~/platform/refusal";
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
  if (draft.scheduledAt !== null && draft.scheduledAt <= at)
    throw new Refusal(t("admin:blog.pastTime"), { field: "publish_at" });
  const published = draft.published && draft.scheduledAt === null;
  const row = {
    title: draft.title,
    slug: await claimSlug(tx, "posts", draft.slug || draft.title, existing),
    category: draft.category,
    categoryKey: foldText(draft.category),
    author: draft.author,
    coverId: draft.coverId,
    coverUrl: draft.coverUrl,
    published: flag(published),
    publishedAt: existing?.publishedAt ?? (published ? at : null),
    scheduledAt: draft.scheduledAt,
    ...summaryOf(draft.content),
    searchKey: foldText(`${draft.title} ${markdownToText(draft.content)}`),
    content: draft.content,
    isSample,
    updatedAt: at,
  };
  const id = existing?.id ?? (await insertRow(tx, "posts", { ...row, createdAt: at }));
  if (existing) await updateRow(tx, "posts", id, row);
  await writeTextPhotos(tx, "postId", id, draft.photos);
  return id;
}

export function summaryOf(content: string): { readingMinutes: number; opening: string } {
  return {
    readingMinutes: Math.ceil(content.length / CHARACTERS_A_MINUTE),
    opening: excerpt(markdownToSentences(content), OPENING_LENGTH),
  };
}
