import type { SelectQueryBuilder } from "kysely";
import type { Reader } from "@database/connection";
import { countOf } from "@database/expressions";
import type { Tables } from "@database/tables";
import { renderWithPhotos } from "~/features/content/text-photos/render.server";
import { readPlacedPictures } from "~/features/content/text-photos/store.server";
import { currentLanguage, DEFAULT_LANGUAGE } from "~/lib/language";
import { withLead } from "~/lib/markdown.server";
import { offsetOf, pagingFor, type Paging } from "~/lib/paging";
import { excerpt } from "~/lib/turkish-text";
import { findPictures } from "~/platform/files/images.server";
import { readTranslations, Translations } from "~/platform/translations.server";
import { shown } from "./english.server";
import { EXCERPT_LENGTH, type Article, type PostCardData, type PostCategory } from "./post";
import { summaryOf } from "./writes.server";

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
    .select([
      "id",
      shown("title").as("title"),
      "slug",
      "category",
      "categoryKey",
      "author",
      "coverId",
      "coverUrl",
      "opening",
    ])
    .$if(currentLanguage() !== DEFAULT_LANGUAGE, (english) => english.select(shown("content").as("content")))
    .select(["readingMinutes", "views", "published", "publishedAt", "scheduledAt", "createdAt", "updatedAt"])
    .execute();
  const pictures = await findPictures(
    db,
    rows.map((row) => row.coverId),
  );
  const { name } = await readTranslations(db);
  return rows.map(({ coverId, coverUrl, content, opening: stored, ...row }) => {
    const { opening, readingMinutes } = content ? summaryOf(content) : { ...row, opening: stored };
    return {
      ...row,
      category: name(row.category),
      author: name(row.author),
      readingMinutes,
      published: row.published === 1,
      cover: pictures.get(coverId) ?? (coverUrl || null),
      excerpt: excerpt(opening, excerptLength),
    };
  });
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
  const row = await query.select(shown("content").as("content")).executeTakeFirst();
  if (!card || !row) return null;
  const text = renderWithPhotos(row.content, await readPlacedPictures(db, "postId", card.id), card.title);
  return { ...card, ...withLead(text, EXCERPT_LENGTH.intro) };
}

/** Names that differ only in case or accents are one category, shown with the latest saved spelling. */
export async function readCategories(query: PostQuery, translations?: Translations): Promise<PostCategory[]> {
  const rows = await query
    .clearOrderBy()
    .where("categoryKey", "!=", "")
    // With max() in the query, SQLite reads the other columns from the row that has the maximum.
    .select(({ fn }) => ["categoryKey", "category", fn.max("updatedAt").as("savedAt")])
    .groupBy("categoryKey")
    .execute();
  return rows
    .map((row) => ({ key: row.categoryKey, name: translations?.name(row.category) ?? row.category }))
    .sort((a, b) => a.name.localeCompare(b.name, currentLanguage()));
}
