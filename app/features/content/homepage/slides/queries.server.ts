import type { Reader } from "@database/connection";
import { TRANSLATED } from "~/features/settings/translated";
import { inVisitorsLanguage } from "~/lib/links";
import { cachedUntilChange } from "~/platform/cache.server";
import { findPictures } from "~/platform/files/images.server";
import { translatedRows } from "~/platform/translations.server";
import type { Slide } from "./slide";

export const listPublicSlides = cachedUntilChange(async (app) =>
  (await translatedRows(app, listAdminSlides(app.db.read), TRANSLATED.heroSlides))
    .filter((slide) => slide.active)
    .map((slide) => ({ ...slide, linkUrl: inVisitorsLanguage(slide.linkUrl) })),
);

export async function listAdminSlides(db: Reader): Promise<Slide[]> {
  const rows = await db
    .selectFrom("heroSlides")
    .select(["id", "title", "description", "imageId", "imageUrl", "linkUrl", "linkText", "active", "version"])
    .orderBy("sortOrder")
    .execute();
  const pictures = await findPictures(
    db,
    rows.map((row) => row.imageId),
  );
  return rows.map(({ imageId, ...row }) => ({
    ...row,
    active: row.active === 1,
    picture: pictures.get(imageId) ?? null,
  }));
}

export async function findAdminSlide(db: Reader, id: number): Promise<Slide | null> {
  return (await listAdminSlides(db)).find((slide) => slide.id === id) ?? null;
}
