import type { SelectQueryBuilder } from "kysely";
import type { Reader } from "@database/connection";
import type { Tables } from "@database/tables";
import { markdownToText, renderMarkdown, type RenderedMarkdown } from "~/lib/markdown.server";
import type { Picture } from "~/lib/picture";
import { excerpt } from "~/lib/turkish-text";
import { cachedUntilChange } from "~/platform/cache.server";
import { findPictures } from "~/platform/files/images.server";
import type { AboutItem, ItemKind } from "./about";
import { aboutSetting, storySetting, type AboutTexts } from "./settings.server";

export interface AboutPage {
  texts: AboutTexts;
  picture: Picture | null;
  story: { title: string; summary: string; content: RenderedMarkdown } | null;
  items: Record<ItemKind, AboutItem[]>;
}

export const getAboutPage = cachedUntilChange(async ({ db }): Promise<AboutPage> => {
  const { value: texts } = await aboutSetting.read(db.read);
  const { title, text } = (await storySetting.read(db.read)).value;
  const items = await readItems(db.read, db.read.selectFrom("aboutItems"));
  const of = (kind: ItemKind): AboutItem[] => items.filter((item) => item.kind === kind);
  return {
    texts,
    picture: await findAboutPicture(db.read, texts),
    story: text
      ? { title, summary: excerpt(markdownToText(text), 240), content: renderMarkdown(text) }
      : null,
    items: {
      figures: of("figures"),
      values: of("values"),
      team: of("team"),
      certificates: of("certificates"),
    },
  };
});

async function findAboutPicture(db: Reader, { imageId }: AboutTexts): Promise<Picture | null> {
  return (await findPictures(db, [imageId])).get(imageId) ?? null;
}

export async function findItem(db: Reader, kind: ItemKind, id: number): Promise<AboutItem | null> {
  const [item] = await readItems(
    db,
    db.selectFrom("aboutItems").where("kind", "=", kind).where("id", "=", id),
  );
  return item ?? null;
}

async function readItems(
  db: Reader,
  query: SelectQueryBuilder<Tables, "aboutItems", object>,
): Promise<AboutItem[]> {
  const rows = await query
    .select(["id", "kind", "title", "role", "description", "imageId", "version"])
    .orderBy("sortOrder")
    .execute();
  const pictures = await findPictures(
    db,
    rows.map((row) => row.imageId),
  );
  return rows.map((row) => ({ ...row, picture: pictures.get(row.imageId) ?? null }));
}
