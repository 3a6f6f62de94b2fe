import type { Reader } from "@database/connection";
import { TRANSLATED } from "~/features/settings/translated";
import { isPlayable, videoName } from "~/lib/video";
import { cachedUntilChange } from "~/platform/cache.server";
import { translatedRows } from "~/platform/translations.server";
import type { VideoBanner } from "./video-banner";

export const listPublicVideoBanners = cachedUntilChange(async (app) =>
  (await translatedRows(app, listAdminVideoBanners(app.db.read), TRANSLATED.videoBanners)).filter(
    (banner) => banner.active && isPlayable(banner.video),
  ),
);

export async function listAdminVideoBanners(db: Reader): Promise<VideoBanner[]> {
  const rows = await db
    .selectFrom("videoBanners")
    .innerJoin("files", "files.id", "videoId")
    .select([
      "videoBanners.id",
      "title",
      "videoId",
      "videoFormat",
      "position",
      "active",
      "sortOrder",
      "version",
    ])
    .orderBy("sortOrder")
    .orderBy("videoBanners.id")
    .execute();
  return rows.map(({ videoId, videoFormat, ...row }) => ({
    ...row,
    active: row.active === 1,
    video: videoName(videoId, videoFormat ?? ""),
  }));
}

export async function findAdminVideoBanner(db: Reader, id: number): Promise<VideoBanner | null> {
  return (await listAdminVideoBanners(db)).find((banner) => banner.id === id) ?? null;
}
