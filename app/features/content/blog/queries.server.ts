import { sql } from "kysely";
import type { Reader } from "@database/connection";
import { hasRows } from "@database/expressions";
import { href } from "~/lib/href";
import { currentLanguage, DEFAULT_LANGUAGE } from "~/lib/language";
import type { SitemapEntry } from "~/lib/sitemap";
import type { App } from "~/platform/app.server";
import { resolveAddress } from "~/platform/slugs.server";
import { getTranslations } from "~/platform/translations.server";
import {
  readArticle,
  readCards,
  readCategories,
  readPage,
  type PageOfPosts,
  type PostQuery,
} from "./cards.server";
import { IS_TRANSLATED, shown } from "./english.server";
import type { BlogFilter } from "./filters";
import { EXCERPT_LENGTH, postPath, type Article, type PostCardData, type PostCategory } from "./post";
import { postSearch } from "./search.server";

const SHOWN = { page: 6, popular: 5, related: 3, home: 3, feed: 20 };

/** The rows that visitors may see. Every public query starts from this. */
function publicPosts(db: Reader): PostQuery {
  const published = db.selectFrom("posts").where("published", "=", 1);
  return currentLanguage() === DEFAULT_LANGUAGE ? published : published.where(IS_TRANSLATED);
}

export function hasPublicPosts(db: Reader): Promise<boolean> {
  return hasRows(publicPosts(db));
}

export function isTranslated(db: Reader, id: number): Promise<boolean> {
  return hasRows(db.selectFrom("posts").where("id", "=", id).where(IS_TRANSLATED));
}

const searchPublicPosts = postSearch(publicPosts);

function newestFirst(query: PostQuery): PostQuery {
  return query.orderBy("publishedAt", "desc").orderBy("id", "desc");
}

export interface BlogListing extends PageOfPosts {
  filter: BlogFilter;
  categories: PostCategory[];
  popular: PostCardData[];
}

export async function getBlogListing(app: App, filter: BlogFilter): Promise<BlogListing> {
  const db = app.db.read;
  const all = publicPosts(db);
  const found = await searchPublicPosts(app, filter.search);
  const chosen = filter.category ? found.where("categoryKey", "=", filter.category) : found;
  return {
    ...(await readPage(db, newestFirst(chosen), filter.page, SHOWN.page)),
    filter,
    categories: await readCategories(all, await getTranslations(app)),
    popular: await readCards(db, newestFirst(all.orderBy("views", "desc")).limit(SHOWN.popular)),
  };
}

export function listHomePosts(db: Reader): Promise<PostCardData[]> {
  return readCards(db, newestFirst(publicPosts(db)).limit(SHOWN.home), EXCERPT_LENGTH.home);
}

export function listFeedPosts(db: Reader): Promise<PostCardData[]> {
  return readCards(db, newestFirst(publicPosts(db)).limit(SHOWN.feed), EXCERPT_LENGTH.intro);
}

/** `address` is the post's slug, a former slug or its id. */
export async function findPublicPost(db: Reader, address: string): Promise<Article | null> {
  const id = await resolveAddress(db, "posts", address);
  return id === null ? null : readArticle(db, publicPosts(db).where("id", "=", id));
}

type PostLink = Pick<PostCardData, "title" | "slug">;

export interface FurtherReading {
  /** The post that was published before this one. */
  previous: PostLink | null;
  next: PostLink | null;
  /** The newest posts of the same category first, then of other categories. */
  related: PostCardData[];
}

export async function getFurtherReading(db: Reader, post: PostCardData): Promise<FurtherReading> {
  const others = publicPosts(db).where("id", "!=", post.id);
  const isOlder = sql<boolean>`((publishedAt, id) < (${post.publishedAt}, ${post.id}))`;
  const first = async (query: PostQuery): Promise<PostLink | null> =>
    (await query
      .select([shown("title").as("title"), "slug"])
      .limit(1)
      .executeTakeFirst()) ?? null;
  const nearestFirst = others.orderBy(sql`categoryKey = ${post.categoryKey}`, "desc");
  return {
    previous: await first(newestFirst(others.where(isOlder))),
    next: await first(
      others
        .where((eb) => eb.not(isOlder))
        .orderBy("publishedAt")
        .orderBy("id"),
    ),
    related: await readCards(db, newestFirst(nearestFirst).limit(SHOWN.related)),
  };
}

export async function blogSitemapEntries(db: Reader): Promise<SitemapEntry[]> {
  const rows = await newestFirst(publicPosts(db)).select(["slug", "updatedAt"]).execute();
  return [{ path: href("/blog") }, ...rows.map((row) => ({ path: postPath(row), updatedAt: row.updatedAt }))];
}
