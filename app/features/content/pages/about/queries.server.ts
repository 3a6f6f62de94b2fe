import type { Reader } from "@database/connection";
import { renderOwnText } from "~/features/content/pages/own-text.server";
import { TRANSLATED } from "~/features/settings/translated";
import { markdownToText, type RenderedMarkdown } from "~/lib/markdown.server";
import type { Picture } from "~/lib/picture";
import { excerpt } from "~/lib/turkish-text";
import { cachedUntilChange } from "~/platform/cache.server";
import { findPictures } from "~/platform/files/images.server";
import { translatedRows } from "~/platform/translations.server";
import type { AboutItem, ItemKind } from "./about";
import { aboutSetting, storySetting, type AboutTexts } from "./settings.server";

export interface AboutPage {
  texts: AboutTexts;
  picture: Picture | null;
  story: { title: string; summary: string; content: RenderedMarkdown } | null;
  items: Record<ItemKind, AboutItem[]>;
}

export const getAboutPage = cachedUntilChange(async (app): Promise<AboutPage> => {
  const { db } = app;
  const texts = await aboutSetting.get(app);
  const { title, text } = await storySetting.get(app);
  const items = await translatedRows(app, listItems(db.read), TRANSLATED.aboutItems);
  const of = (kind: ItemKind): AboutItem[] => items.filter((item) => item.kind === kind);
  return {
    texts,
    picture: (await findPictures(db.read, [texts.imageId])).get(texts.imageId) ?? null,
    story: text ? { title, summary: excerpt(markdownToText(text), 240), content: renderOwnText(text) } : null,
    items: {
      figures: of("figures"),
      values: of("values"),
      team: of("team"),
      certificates: of("certificates"),
    },
  };
});

export async function findItem(db: Reader, kind: ItemKind, id: number): Promise<AboutItem | null> {
  return (await listItems(db)).find((item) => item.id === id && item.kind === kind) ?? null;
}

async function listItems(db: Reader): Promise<AboutItem[]> {
  const rows = await db
    .selectFrom("aboutItems")
    .select(["id", "kind", "title", "role", "description", "imageId", "version"])
    .orderBy("sortOrder")
    .execute();
  const pictures = await findPictures(
    db,
    rows.map((row) => row.imageId),
  );
  return rows.map((row) => ({ ...row, picture: pictures.get(row.imageId) ?? null }));
}
