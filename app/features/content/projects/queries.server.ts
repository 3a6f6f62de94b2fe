import type { Reader } from "@database/connection";
import { readPublicCards } from "~/features/catalogue/listing/cards.server";
import { listNames, allProducts } from "~/features/catalogue/products/queries.server";
import { renderWithPhotos } from "~/features/content/text-photos/render.server";
import { readPlacedPictures, readTextPhotos } from "~/features/content/text-photos/store.server";
import { productLine } from "~/features/pricing/campaigns/product-lines";
import { TRANSLATED } from "~/features/settings/translated";
import { groupBy } from "~/lib/collections";
import { href } from "~/lib/href";
import { markdownToSentences, withLead } from "~/lib/markdown.server";
import { onPage, pagingFor, type Paging } from "~/lib/paging";
import type { SitemapEntry } from "~/lib/sitemap";
import { excerpt } from "~/lib/turkish-text";
import type { App } from "~/platform/app.server";
import { cachedUntilChange } from "~/platform/cache.server";
import { findPictures } from "~/platform/files/images.server";
import { resolveAddress } from "~/platform/slugs.server";
import { langOf, translatedRows } from "~/platform/translations.server";
import type { ProjectCardData, ProjectDraft, PublicProject } from "./project";

const SHOWN = { others: 2, home: 3, product: 3 };
const LEAD_LENGTH = 280;

export interface ProjectRow extends ProjectCardData {
  id: number;
  published: boolean;
  updatedAt: number;
}

export interface StoredProject extends ProjectDraft {
  id: number;
  version: number;
}

export async function listProjects(db: Reader): Promise<ProjectRow[]> {
  const rows = await db
    .selectFrom("projects")
    .leftJoin("textPhotos", (join) => join.onRef("projectId", "=", "id").on("position", "=", 0))
    .select(["id", "title", "slug", "kind", "city", "published", "updatedAt", "fileId"])
    .orderBy("sortOrder")
    .orderBy("id")
    .execute();
  const pictures = await findPictures(
    db,
    rows.map(({ fileId }) => fileId),
  );
  return rows.map(({ fileId, ...row }) => ({
    ...row,
    published: row.published === 1,
    cover: pictures.get(fileId) ?? null,
  }));
}

/** Its products are as the form lists them, each code with its name. */
export async function findStoredProject(db: Reader, id: number): Promise<StoredProject | null> {
  const row = await db.selectFrom("projects").selectAll().where("id", "=", id).executeTakeFirst();
  if (!row) return null;
  const ids = await listProductIds(db, id);
  const named = (await listNames(allProducts(db, ids))).sort((a, b) => ids.indexOf(a.id) - ids.indexOf(b.id));
  return {
    ...row,
    published: row.published === 1,
    photos: await readTextPhotos(db, "projectId", id),
    productCodes: named.map(productLine),
  };
}

export const getPublicProjects = cachedUntilChange(async (app) => {
  const projects = await translatedRows(app, listProjects(app.db.read), {
    ...TRANSLATED.projects,
    texts: ["title"],
  });
  return projects.filter(({ published }) => published);
});

const getProjectIds = cachedUntilChange(async (app) =>
  groupBy(
    await app.db.read.selectFrom("projectProducts").selectAll().execute(),
    ({ productId }) => productId,
  ),
);

export async function listProjectCards(
  app: App,
  page: number,
): Promise<{ projects: ProjectCardData[]; paging: Paging }> {
  const all = await getPublicProjects(app);
  const paging = pagingFor(page, all.length);
  return { projects: onPage(all, paging).map(cardOf), paging };
}

export async function listHomeProjects(app: App): Promise<ProjectCardData[]> {
  return (await getPublicProjects(app)).slice(0, SHOWN.home).map(cardOf);
}

export async function listProjectsUsing(app: App, productId: number): Promise<ProjectCardData[]> {
  const uses = (await getProjectIds(app))(productId);
  if (uses.length === 0) return [];
  const projects = (await getPublicProjects(app)).filter(({ id }) =>
    uses.some(({ projectId }) => projectId === id),
  );
  return projects.slice(0, SHOWN.product).map(cardOf);
}

/** Empty unless the project is published. */
export async function listPublicProjectProducts(app: App, id: number): Promise<number[]> {
  return (await getPublicProjects(app)).some((project) => project.id === id)
    ? listProductIds(app.db.read, id)
    : [];
}

/** By its id, its slug or a slug that it once had. */
export async function findPublicProject(app: App, address: string): Promise<PublicProject | null> {
  const db = app.db.read;
  const id = await resolveAddress(db, "projects", address);
  const all = await getPublicProjects(app);
  const at = all.findIndex((each) => each.id === id);
  const [project] = await translatedRows(
    app,
    db
      .selectFrom("projects")
      .selectAll()
      .where("id", "=", id ?? 0)
      .execute(),
    TRANSLATED.projects,
  );
  const card = all[at];
  if (!card || !project) return null;
  const { story } = project;
  const photos = (await readPlacedPictures(db, "projectId", card.id)).slice(1);
  const text = renderWithPhotos(
    story,
    photos.filter(({ afterParagraph }) => afterParagraph !== null),
    card.title,
  );
  const { lead, body } = withLead(text, LEAD_LENGTH);
  const lang = langOf(story);
  return {
    ...cardOf(card),
    id: card.id,
    summary: excerpt(markdownToSentences(story), 160),
    lead: lead && { ...lead, lang },
    body: { ...body, lang },
    gallery: photos.flatMap(({ afterParagraph, picture }) => (afterParagraph === null ? picture : [])),
    products: await readPublicCards(app, await listProductIds(db, card.id)),
    others: [...all.slice(at + 1), ...all.slice(0, at)].slice(0, SHOWN.others).map(cardOf),
  };
}

export async function projectSitemap(app: App): Promise<SitemapEntry[]> {
  const entries = (await getPublicProjects(app)).map(({ slug, updatedAt }) => ({
    path: href("/projects/:slug", { slug }),
    updatedAt,
  }));
  return entries.length > 0 ? [{ path: href("/projects") }, ...entries] : [];
}

async function listProductIds(db: Reader, id: number): Promise<number[]> {
  const rows = await db
    .selectFrom("projectProducts")
    .select("productId")
    .where("projectId", "=", id)
    .orderBy("position")
    .execute();
  return rows.map(({ productId }) => productId);
}

function cardOf({ title, slug, kind, city, cover }: ProjectRow): ProjectCardData {
  return { title, slug, kind, city, cover };
}
