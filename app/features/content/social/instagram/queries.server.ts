import type { Reader } from "@database/connection";
import { TRANSLATED } from "~/features/settings/translated";
import { cachedUntilChange } from "~/platform/cache.server";
import { findPictures } from "~/platform/files/images.server";
import { translatedRows } from "~/platform/translations.server";
import type { InstagramFeed, InstagramPost } from "./instagram";
import { instagramSetting } from "./settings.server";

export const getInstagramFeed = cachedUntilChange(async (app): Promise<InstagramFeed> => {
  const { username, postCount, showOnHomepage } = await instagramSetting.get(app);
  const posts = showOnHomepage
    ? await translatedRows(app, listInstagramPosts(app.db.read), TRANSLATED.instagramPosts)
    : [];
  return { username, posts: posts.slice(0, postCount) };
});

export async function findInstagramPost(db: Reader, id: number): Promise<InstagramPost | null> {
  return (await listInstagramPosts(db)).find((post) => post.id === id) ?? null;
}

export async function listInstagramPosts(db: Reader): Promise<InstagramPost[]> {
  const posts = db.selectFrom("instagramPosts").orderBy("sortOrder");
  const rows = await posts.select(["id", "version", "url", "caption", "imageId"]).execute();
  const pictures = await findPictures(
    db,
    rows.map((row) => row.imageId),
  );
  return rows.flatMap(({ imageId, ...post }) => {
    const picture = pictures.get(imageId);
    return picture ? [{ ...post, picture }] : [];
  });
}
