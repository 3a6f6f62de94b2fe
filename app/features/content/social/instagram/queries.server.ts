import type { SelectQueryBuilder } from "kysely";
import type { Reader } from "@database/connection";
import type { Tables } from "@database/tables";
import { cachedUntilChange } from "~/platform/cache.server";
import { findPictures } from "~/platform/files/images.server";
import type { InstagramFeed, InstagramPost } from "./instagram";
import { instagramSetting } from "./settings.server";

type PostQuery = SelectQueryBuilder<Tables, "instagramPosts", object>;

function postsInOrder(db: Reader): PostQuery {
  return db.selectFrom("instagramPosts").orderBy("sortOrder");
}

export const getInstagramFeed = cachedUntilChange(async (app): Promise<InstagramFeed> => {
  const { username, postCount, showOnHomepage } = await instagramSetting.get(app);
  const db = app.db.read;
  return { username, posts: showOnHomepage ? await readPosts(db, postsInOrder(db).limit(postCount)) : [] };
});

export function listInstagramPosts(db: Reader): Promise<InstagramPost[]> {
  return readPosts(db, postsInOrder(db));
}

export async function findInstagramPost(db: Reader, id: number): Promise<InstagramPost | null> {
  const [post] = await readPosts(db, postsInOrder(db).where("id", "=", id));
  return post ?? null;
}

async function readPosts(db: Reader, query: PostQuery): Promise<InstagramPost[]> {
  const rows = await query.select(["id", "version", "url", "caption", "imageId"]).execute();
  const pictures = await findPictures(
    db,
    rows.map((row) => row.imageId),
  );
  return rows.flatMap(({ imageId, ...post }) => {
    const picture = pictures.get(imageId);
    return picture ? [{ ...post, picture }] : [];
  });
}
