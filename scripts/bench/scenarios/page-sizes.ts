import { sql } from "kysely";
import { readCategoryTree } from "~/features/catalogue/category-tree/queries.server";
import { listFinishes } from "~/features/catalogue/finishes/queries.server";
import { createProduct } from "~/features/catalogue/product-admin/commands.server";
import { MAX_OTHER_CATEGORIES, PRODUCT_PHOTOS } from "~/features/catalogue/products/product";
import { periodOf } from "~/features/pricing/campaigns/period";
import { DAY, dayOf } from "~/lib/dates";
import { closeApp, openApp } from "~/platform/app.server";
import { readConfig } from "~/platform/config.server";
import { actor } from "../../../tests/support/app";
import { addCampaign } from "../../../tests/support/campaigns";
import { signIn } from "../../../tests/support/command-line";
import { largeSite } from "../large-site";
import { none, noted, type Bench, type Figure } from "../scenario";

const LIMIT_KB = 250;
const OF_EACH_KIND = 3;
const LARGEST_SHOWN = 15;
/** Downloads and streams. */
const NOT_A_PAGE = /\/(pdf|export|download|template|iys|events)$|\.\w+$/;

interface Crawl {
  /** The largest page of each kind. */
  sizes: Map<string, { address: string; kilobytes: number }>;
  broken: string[];
}

/** The HTML of every kind of page that links lead to, on the site and in the panel. */
export default async function pageSizes(bench: Bench): Promise<Figure[]> {
  const dataDir = await largeSite(bench.folder);
  const heavy = await addHeavyRecords(dataDir);
  const { url } = await bench.serve(dataDir);
  const cookie = `vitrin_session=${await signIn(url)}`;
  return [
    ...figuresOf("site", await crawl(url, ["/", ...heavy.site], "")),
    ...figuresOf("panel", await crawl(url, ["/admin/dashboard", ...heavy.panel], cookie)),
  ];
}

/** Photo swatches, a product in every finish and a campaign on every category. Gives their pages, and dialogs that only a form opens. */
async function addHeavyRecords(dataDir: string): Promise<{ site: string[]; panel: string[] }> {
  const app = openApp(readConfig({ DATA_DIR: dataDir }));
  const db = app.db.read;
  await app.db.write((tx) =>
    sql`update finishes set imageId = (select fileId from productPhotos where productId = finishes.id % 20 + 1)
      where groupName = 'Kumaş'`.execute(tx),
  );
  const categoryIds = (await readCategoryTree(db)).all.filter(({ active }) => active).map(({ id }) => id);
  const finishIds = (await listFinishes(db)).map(({ id }) => id);
  const photos = await db
    .selectFrom("productPhotos")
    .select("fileId")
    .distinct()
    .limit(PRODUCT_PHOTOS.max)
    .execute();
  const { subjectId: id } = await createProduct(app, actor, {
    name: "Her Renkte Koltuk",
    priceKurus: 1_000_000,
    categoryId: categoryIds[0],
    otherCategoryIds: categoryIds.slice(-MAX_OTHER_CATEGORIES),
    finishIds,
    photos: photos.map(({ fileId }) => ({ fileId, finishId: null })),
  });
  const period = periodOf(dayOf(app.now()), dayOf(app.now() + 30 * DAY));
  const campaign = await addCampaign(app, {
    ...period,
    slug: "her-kategori",
    target: "categories",
    categoryIds,
  });
  await closeApp(app);
  return {
    site: ["/product/her-renkte-koltuk", "/campaigns/her-kategori", "/products?search=sandalye"],
    panel: [
      ...["", "/edit", "/variants", "/move", "/finishes"].map((step) => `/admin/products/${id}${step}`),
      `/admin/campaigns/${campaign}/edit`,
    ],
  };
}

async function crawl(origin: string, starts: string[], cookie: string): Promise<Crawl> {
  const { sizes, broken }: Crawl = { sizes: new Map(), broken: [] };
  const queue = new Set(starts);
  const queued = new Map<string, number>();
  for (const address of queue) {
    const response = await fetch(origin + address, { headers: { cookie }, redirect: "manual" });
    if (response.status >= 400) broken.push(`${address} (${response.status})`);
    if (!response.headers.get("Content-Type")?.includes("html")) {
      await response.body?.cancel();
      continue;
    }
    const html = await response.text();
    const page = new URL(address, origin);
    const kilobytes = Buffer.byteLength(html) / 1000;
    if (kilobytes > (sizes.get(kindOf(page))?.kilobytes ?? 0))
      sizes.set(kindOf(page), { address, kilobytes });
    // Links from an address with a query only combine its choices with others, without end.
    if (page.search) continue;
    for (const [, href = ""] of html.matchAll(/<a\b[^>]*?\shref="(\/[^"]*)"/g)) {
      const link = new URL(href.replaceAll("&amp;", "&"), origin);
      const next = link.pathname + link.search;
      const count = queued.get(kindOf(link)) ?? 0;
      const isOwn = link.origin === origin && link.pathname.startsWith("/admin") === (cookie !== "");
      if (!isOwn || queue.has(next) || count >= OF_EACH_KIND || NOT_A_PAGE.test(link.pathname)) continue;
      queued.set(kindOf(link), count + 1);
      queue.add(next);
    }
  }
  return { sizes, broken };
}

function kindOf({ pathname, searchParams }: URL): string {
  const path = pathname.startsWith("/admin")
    ? pathname.replace(/\/[\d,]+(?=\/|$)/g, (ids) => (ids.includes(",") ? "/:ids" : "/:id"))
    : pathname.replace(/^((?:\/en)?\/(?!en\/)[^/]+)\/[^/]+/, "$1/:slug");
  return `${path}?${[...new Set(searchParams.keys())].join("&")}`;
}

function figuresOf(part: string, { sizes, broken }: Crawl): Figure[] {
  const largest = [...sizes.values()]
    .toSorted((a, b) => b.kilobytes - a.kilobytes)
    .filter(({ kilobytes }, rank) => rank < LARGEST_SHOWN || kilobytes > LIMIT_KB);
  return [
    noted(`Kinds of page in the ${part}`, sizes.size),
    none(`Errors in the ${part} ${broken.join(", ")}`, broken.length),
    ...largest.map(({ address, kilobytes }): Figure => ({
      what: address.slice(0, 70),
      target: `≤ ${LIMIT_KB} kB`,
      measured: `${Math.ceil(kilobytes)} kB`,
      verdict: kilobytes <= LIMIT_KB ? "ok" : "failed",
    })),
  ];
}
