import { sql } from "kysely";
import type { Reader } from "@database/connection";
import { flag } from "@database/tables";
import { readTextPhotos } from "~/features/content/text-photos/store.server";
import { PAGE_SIZE } from "~/lib/paging";
import type { App } from "~/platform/app.server";
import { readArticle, readCategories, readPage, type PageOfPosts } from "./cards.server";
import type { AdminPostFilter } from "./filters";
import type { Article, PostDraft } from "./post";
import { postSearch } from "./search.server";

export interface StoredPost extends PostDraft {
  id: number;
  version: number;
  publishedAt: number | null;
}

export interface PostFigures {
  total: number;
  published: number;
  views: number;
}

const searchAllPosts = postSearch((db) => db.selectFrom("posts"));

export async function listAdminPosts(
  app: App,
  { search, status, page }: AdminPostFilter,
): Promise<PageOfPosts> {
  const all = (await searchAllPosts(app, search)).orderBy("createdAt", "desc").orderBy("id", "desc");
  const chosen = status ? all.where("published", "=", flag(status === "published")) : all;
  return readPage(app.db.read, chosen, page, PAGE_SIZE);
}

export function getPostFigures(db: Reader): Promise<PostFigures> {
  return db
    .selectFrom("posts")
    .select([
      sql<number>`count(*)`.as("total"),
      sql<number>`coalesce(sum(published), 0)`.as("published"),
      sql<number>`coalesce(sum(views), 0)`.as("views"),
    ])
    .executeTakeFirstOrThrow();
}

export async function listCategoryNames(db: Reader): Promise<string[]> {
  return (await readCategories(db.selectFrom("posts"))).map((category) => category.name);
}

/** Also finds drafts. */
export function findPostPreview(db: Reader, id: number): Promise<Article | null> {
  return readArticle(db, db.selectFrom("posts").where("id", "=", id));
}

export async function findStoredPost(db: Reader, id: number): Promise<StoredPost | null> {
  const row = await db
    .selectFrom("posts")
    .select(["id", "title", "slug", "content", "category", "author", "coverId", "coverUrl"])
    .select(["published", "publishedAt", "scheduledAt", "version"])
    .where("id", "=", id)
    .executeTakeFirst();
  return row
    ? { ...row, published: row.published === 1, photos: await readTextPhotos(db, "postId", id) }
    : null;
}
