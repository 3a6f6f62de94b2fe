import type { Reader } from "@database/connection";
import type { Picture } from "~/lib/picture";
import { findPictures } from "~/platform/files/images.server";

export interface HeroSlide {
  id: number;
  title: string;
  description: string;
  linkUrl: string;
  linkText: string;
  picture: Picture | null;
}

export async function listPublicSlides(db: Reader): Promise<HeroSlide[]> {
  const rows = await db
    .selectFrom("heroSlides")
    .select(["id", "title", "description", "linkUrl", "linkText", "imageId"])
    .where("active", "=", 1)
    .orderBy("sortOrder")
    .execute();
  const pictures = await findPictures(
    db,
    rows.map((row) => row.imageId),
  );
  return rows.map(({ imageId, ...slide }) => ({ ...slide, picture: pictures.get(imageId) ?? null }));
}
