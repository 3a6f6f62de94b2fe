import { getCategoryTree } from "~/features/catalogue/category-tree/queries.server";
import { getPublicCollections } from "~/features/catalogue/collection-page/queries.server";
import { publicProducts } from "~/features/catalogue/products/queries.server";
import { isTranslated } from "~/features/content/blog/queries.server";
import { listPublicOwnPages } from "~/features/content/own-pages/queries.server";
import { getPublicProjects } from "~/features/content/projects/queries.server";
import { listRunningCampaigns } from "~/features/pricing/campaigns/public.server";
import { englishSetting } from "~/features/settings/settings.server";
import type { StaticPath } from "~/lib/href";
import { barePath, languageOfPath, pathIn } from "~/lib/language";
import { t, type TextKey } from "~/locales/translate";
import type { App } from "~/platform/app.server";
import { resolveAddress } from "~/platform/slugs.server";

/** A page that visitors can open. */
export interface LivePage {
  kind: "fixed" | "products" | "categories" | "collections" | "posts" | "projects" | "ownPages" | "campaigns";
  id: number;
  path: string;
  name: string;
  /** Its slug, and whatever else an old address may have called it. */
  aliases: string[];
}

const BASES = {
  product: "products",
  category: "categories",
  collection: "collections",
  blog: "posts",
  projects: "projects",
  pages: "ownPages",
  campaigns: "campaigns",
} as const;

/** With the slugs that other sites give them. */
const FIXED: [StaticPath, TextKey, string][] = [
  ["/", "site:home", "anasayfa ana-sayfa home index default"],
  ["/products", "products", "urunler urunlerimiz tum-urunler magaza shop store katalog"],
  ["/categories", "categories", "kategoriler urun-kategorileri urun-gruplari"],
  ["/collections", "collections", "koleksiyonlar seriler"],
  ["/campaigns", "site:nav.campaigns", "kampanyalar firsatlar"],
  ["/blog", "site:nav.blog", "haberler duyurular makaleler news"],
  ["/about", "site:nav.about", "hakkimizda hakkinda kurumsal biz-kimiz about-us"],
  ["/contact", "site:nav.contact", "iletisim bize-ulasin contact-us"],
  ["/faq", "site:pages.faq.title", "sss sikca-sorulan-sorular sik-sorulan-sorular"],
  [
    "/privacy",
    "site:pages.privacy.title",
    "gizlilik gizlilik-politikasi kvkk cerez-politikasi privacy-policy",
  ],
  ["/quote", "site:basket.title", "sepet sepetim cart teklif-al teklif-iste"],
  ["/projects", "site:projects.title", "projeler projelerimiz referanslar referanslarimiz"],
];

/** All of them, or those of one kind with this id. The owner's own come before the fixed ones. */
export async function listLivePages(app: App, only?: Pick<LivePage, "kind" | "id">): Promise<LivePage[]> {
  const db = app.db.read;
  const tree = await getCategoryTree(app);
  const projects = await getPublicProjects(app);
  type Row = { id: number; slug: string; name: string; code?: string };
  const titled = (rows: (Omit<Row, "name"> & { title: string })[]): Row[] =>
    rows.map(({ id, slug, title }) => ({ id, slug, name: title }));
  const sources: Record<keyof typeof BASES, () => Promise<Row[]> | Row[]> = {
    product: () =>
      publicProducts(db)
        .select(["id", "slug", "name", "code"])
        .$if(only !== undefined, (all) => all.where("id", "=", only?.id ?? 0))
        .execute(),
    category: () => tree.all.filter(({ id }) => tree.isPublic(id)),
    collection: () => getPublicCollections(app),
    blog: () =>
      db.selectFrom("posts").select(["id", "slug", "title as name"]).where("published", "=", 1).execute(),
    projects: () => titled(projects),
    pages: async () => titled(await listPublicOwnPages(app)),
    campaigns: async () => titled((await listRunningCampaigns(app)).campaigns),
  };
  const pages: LivePage[] = [];
  for (const [base, kind] of Object.entries(BASES) as [keyof typeof BASES, LivePage["kind"]][]) {
    if (only && only.kind !== kind) continue;
    for (const { id, slug, name, code = "" } of await sources[base]())
      if (!only || only.id === id)
        pages.push({ kind, id, path: `/${base}/${slug}`, name, aliases: [slug, code] });
  }
  if (only && only.kind !== "fixed") return pages;
  const fixed = FIXED.filter(([path]) => path !== "/projects" || projects.length > 0);
  return [
    ...pages,
    ...fixed.map(([path, name, slugs]): LivePage => ({
      kind: "fixed",
      id: 0,
      path,
      name: t(name),
      aliases: [path.slice(1), ...slugs.split(" ")],
    })),
  ];
}

/** Where a target leads today, through any renaming, with its language and query. Null unless that is a live page. */
export async function findLivePage(
  app: App,
  target: string,
): Promise<Pick<LivePage, "path" | "name"> | null> {
  const [whole = "", query] = target.split(/\?(.*)/s);
  const language = languageOfPath(whole);
  if (language === "en" && !(await englishSetting.get(app)).isOn) return null;
  const path = barePath(whole).replace(/(.)\/$/, "$1");
  const [, base = "", slug = ""] = /^\/(\w+)\/([^/]+)$/.exec(path) ?? [];
  const kind = Object.hasOwn(BASES, base) ? BASES[base as keyof typeof BASES] : null;
  const id = kind && (await resolveAddress(app.db.read, kind, slug));
  const pages = await listLivePages(app, kind ? { kind, id: id ?? 0 } : { kind: "fixed", id: 0 });
  const page = kind ? pages[0] : pages.find((each) => each.path === path);
  if (!page || (kind === "posts" && language === "en" && !(await isTranslated(app.db.read, page.id))))
    return null;
  return {
    name: page.name,
    // The home page with a query can itself be an old address, and would then lead to itself.
    path: pathIn(language, page.path) + (query && path !== "/" ? `?${new URLSearchParams(query)}` : ""),
  };
}
