import type { SelectQueryBuilder } from "kysely";
import type { Reader } from "@database/connection";
import { countOf } from "@database/expressions";
import type { Tables } from "@database/tables";
import { currentLanguage } from "~/lib/language";
import { renderMarkdown, withLead } from "~/lib/markdown.server";
import { offsetOf, pagingFor, type Paging } from "~/lib/paging";
import { excerpt } from "~/lib/turkish-text";
import { findPictures } from "~/platform/files/images.server";
import { EXCERPT_LENGTH, type Article, type PostCardData, type PostCategory } from "./post";

export type PostQuery = SelectQueryBuilder<Tables, "posts", object>;

export interface PageOfPosts {
  posts: PostCardData[];
  paging: Paging;
}

export async function readCards(
  db: Reader,
  query: PostQuery,
  excerptLength: number = EXCERPT_LENGTH.list,
): Promise<PostCardData[]> {
  const rows = await query
    .select(["id", "title", "slug", "category", "author", "coverId", "coverUrl", "opening"])
    .select(["readingMinutes", "views", "published", "publishedAt", "createdAt", "updatedAt"])
    .execute();
  const pictures = await findPictures(
    db,
    rows.map((row) => row.coverId),
  );
  return rows.map(({ coverId, coverUrl, opening, ...row }) => ({
    ...row,
    published: row.published === 1,
    cover: pictures.get(coverId) ?? (coverUrl || null),
    excerpt: excerpt(opening, excerptLength),
  }));
}

export async function readPage(
  db: Reader,
  query: PostQuery,
  page: number,
  size: number,
): Promise<PageOfPosts> {
  const paging = pagingFor(page, await countOf(query), size);
  return { paging, posts: await readCards(db, query.limit(size).offset(offsetOf(paging, size))) };
}

export async function readArticle(db: Reader, query: PostQuery): Promise<Article | null> {
  const [card] = await readCards(db, query, EXCERPT_LENGTH.intro);
  const row = await query.select("content").executeTakeFirst();
  return card && row ? { ...card, ...withLead(renderMarkdown(row.content), EXCERPT_LENGTH.intro) } : null;
}

/** Names that differ only in case or accents are one category, shown with the latest saved spelling. */
export async function readCategories(query: PostQuery): Promise<PostCategory[]> {
  const rows = await query
    .clearOrderBy()
    .where("categoryKey", "!=", "")
    // With max() in the query, SQLite reads the other columns from the row that has the maximum.
    .select(({ fn }) => ["categoryKey", "category", fn.max("updatedAt").as("savedAt")])
    .groupBy("categoryKey")
    .execute();
  return rows
    .map((row) => ({ key: row.categoryKey, name: row.category }))
    .sort((a, b) => a.name.localeCompare(b.name, currentLanguage()));
}
