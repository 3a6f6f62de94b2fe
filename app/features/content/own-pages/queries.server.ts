import type { Reader } from "@database/connection";
import { renderWithPhotos } from "~/features/content/text-photos/render.server";
import { readPlacedPictures, readTextPhotos } from "~/features/content/text-photos/store.server";
import { TRANSLATED } from "~/features/settings/translated";
import { href } from "~/lib/href";
import { markdownToSentences, type RenderedMarkdown } from "~/lib/markdown.server";
import type { Picture } from "~/lib/picture";
import type { SitemapEntry } from "~/lib/sitemap";
import { excerpt } from "~/lib/turkish-text";
import type { App } from "~/platform/app.server";
import { resolveAddress } from "~/platform/slugs.server";
import { langOf, translatedRows } from "~/platform/translations.server";
import type { StoredOwnPage } from "./own-page";

export interface PublicOwnPage {
  title: string;
  slug: string;
  summary: string;
  picture: Picture | null;
  body: RenderedMarkdown;
}

export type OwnPageRow = Pick<StoredOwnPage, "id" | "title" | "slug" | "place" | "published"> & {
  updatedAt: number;
};

export async function listOwnPages(db: Reader): Promise<OwnPageRow[]> {
  const rows = await db
    .selectFrom("ownPages")
    .select(["id", "title", "slug", "place", "published", "updatedAt"])
    .orderBy("sortOrder")
    .orderBy("id")
    .execute();
  return rows.map((row) => ({ ...row, published: row.published === 1 }));
}

export async function listPublicOwnPages(app: App): Promise<OwnPageRow[]> {
  const pages = await translatedRows(app, listOwnPages(app.db.read), {
    ...TRANSLATED.ownPages,
    texts: ["title"],
  });
  return pages.filter(({ published }) => published);
}

export async function findStoredOwnPage(db: Reader, id: number): Promise<StoredOwnPage | null> {
  const row = await db.selectFrom("ownPages").selectAll().where("id", "=", id).executeTakeFirst();
  return row
    ? { ...row, published: row.published === 1, photos: await readTextPhotos(db, "pageId", id) }
    : null;
}

/** By its id, its slug or a slug that it once had. */
export async function findPublicOwnPage(app: App, address: string): Promise<PublicOwnPage | null> {
  const db = app.db.read;
  const query = db
    .selectFrom("ownPages")
    .selectAll()
    .where("published", "=", 1)
    .where("id", "=", (await resolveAddress(db, "ownPages", address)) ?? 0);
  const [page] = await translatedRows(app, query.execute(), TRANSLATED.ownPages);
  if (!page) return null;
  const { id, title, slug, content } = page;
  const photos = await readPlacedPictures(db, "pageId", id);
  return {
    title,
    slug,
    summary: excerpt(markdownToSentences(content), 160),
    picture: photos[0]?.picture ?? null,
    body: { ...renderWithPhotos(content, photos, title), lang: langOf(content) },
  };
}

export async function ownPageSitemap(app: App): Promise<SitemapEntry[]> {
  return (await listPublicOwnPages(app)).map(({ slug, updatedAt }) => ({
    path: href("/pages/:slug", { slug }),
    updatedAt,
  }));
}
