import { sql } from "kysely";
import type { Reader } from "@database/connection";
import { anyOf } from "@database/expressions";
import { indexTexts } from "~/features/catalogue/search/texts.server";
import { currentLanguage, DEFAULT_LANGUAGE } from "~/lib/language";
import type { App } from "~/platform/app.server";
import { cachedBy } from "~/platform/cache.server";
import type { PostQuery } from "./cards.server";
import { shown } from "./english.server";

/** A cache key that changes when a post is saved or deleted, but not when it is viewed. Ids are never reused. */
async function postsVersion({ db, changes }: App): Promise<string | number> {
  if (currentLanguage() !== DEFAULT_LANGUAGE) return changes.publicRevision();
  const stamp = sql<string>`concat_ws(' ', count(*), max(id), sum(version))`.as("stamp");
  return (await db.read.selectFrom("posts").select(stamp).executeTakeFirstOrThrow()).stamp;
}

/** Builds a search over the posts of `among`. Only those are indexed, so drafts cannot affect visitors' results. */
export function postSearch(
  among: (db: Reader) => PostQuery,
): (app: App, search: string) => Promise<PostQuery> {
  const getIndex = cachedBy(postsVersion, async ({ db }) =>
    indexTexts(
      await among(db.read)
        .select([
          "id",
          (currentLanguage() === DEFAULT_LANGUAGE
            ? sql<string>`category || ' ' || searchKey`
            : sql<string>`${shown("title")} || ' ' || ${shown("content")}`
          ).as("text"),
        ])
        .execute(),
    ),
  );
  return async (app, search) => {
    const posts = among(app.db.read);
    return search === "" ? posts : posts.where("id", "in", anyOf((await getIndex(app))(search)));
  };
}
