import { sql } from "kysely";
import type { Reader } from "@database/connection";
import { anyOf } from "@database/expressions";
import { indexTexts } from "~/features/catalogue/search/texts.server";
import type { App } from "~/platform/app.server";
import { cachedBy } from "~/platform/cache.server";
import type { PostQuery } from "./cards.server";

/** Changes when a post is written or deleted, and not when it is viewed. An id is never used again. */
async function postsStamp({ db }: App): Promise<string> {
  const stamp = sql<string>`concat_ws(' ', count(*), max(id), sum(version))`.as("stamp");
  return (await db.read.selectFrom("posts").select(stamp).executeTakeFirstOrThrow()).stamp;
}

/** The posts of `among` that match a search. Only their words are known, so a draft has no effect on a visitor's. */
export function postSearch(
  among: (db: Reader) => PostQuery,
): (app: App, search: string) => Promise<PostQuery> {
  const getIndex = cachedBy(postsStamp, async ({ db }) =>
    indexTexts(
      await among(db.read)
        .select(["id", sql<string>`category || ' ' || searchKey`.as("text")])
        .execute(),
    ),
  );
  return async (app, search) => {
    const posts = among(app.db.read);
    return search === "" ? posts : posts.where("id", "in", anyOf((await getIndex(app))(search)));
  };
}
