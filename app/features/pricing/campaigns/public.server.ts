import { categoryLabels } from "~/features/catalogue/category-tree/labels";
import { getCategoryTree } from "~/features/catalogue/category-tree/queries.server";
import { readPublicCards, type ProductCardData } from "~/features/catalogue/listing/cards.server";
import { publicProducts } from "~/features/catalogue/products/queries.server";
import {
  getProductIndex,
  inAnyOf,
  setOf,
  type ProductIndex,
} from "~/features/catalogue/search/product-index.server";
import { intersection, sizeOf, type ProductSet } from "~/features/catalogue/search/product-set";
import { idsInOrder } from "~/features/catalogue/search/ranking.server";
import { getDiscounts } from "~/features/pricing/prices/discounts.server";
import { isWithin } from "~/features/pricing/prices/price";
import { TRANSLATED } from "~/features/settings/translated";
import { groupBy } from "~/lib/collections";
import { href } from "~/lib/href";
import { offsetOf, PAGE_SIZE, pagingFor, type Paging } from "~/lib/paging";
import type { SitemapEntry } from "~/lib/sitemap";
import { linesOf } from "~/lib/turkish-text";
import type { App } from "~/platform/app.server";
import { cachedUntilChange } from "~/platform/cache.server";
import { findPictures } from "~/platform/files/images.server";
import { resolveAddress } from "~/platform/slugs.server";
import { langOf, orTurkish, translatedRows } from "~/platform/translations.server";
import { campaignPath, type PublicCampaign, type RunningCampaigns } from "./campaign";
import { hasProducts } from "./queries.server";

const MAX_TAGS = 5;

const HOME_CAMPAIGNS = 2;

export interface CampaignProducts {
  products: ProductCardData[];
  paging: Paging;
}

/** What a visitor may see of this table; every public read starts here. Featured first, then by their end. */
export async function listRunningCampaigns(app: App): Promise<RunningCampaigns> {
  const campaigns = await getActiveCampaigns(app);
  const now = app.now();
  return { campaigns: campaigns.filter((campaign) => isWithin(campaign, now)), now };
}

export async function listHomeCampaigns(app: App): Promise<RunningCampaigns> {
  const { campaigns, now } = await listRunningCampaigns(app);
  return { campaigns: campaigns.slice(0, HOME_CAMPAIGNS), now };
}

export async function campaignSitemap(app: App): Promise<SitemapEntry[]> {
  const { campaigns } = await listRunningCampaigns(app);
  return [
    { path: href("/campaigns") },
    ...campaigns.map((campaign) => ({ path: campaignPath(campaign), updatedAt: campaign.updatedAt })),
  ];
}

/** By its id, its slug or a slug that it once had. */
export async function findRunningCampaign(app: App, address: string): Promise<PublicCampaign | null> {
  const id = await resolveAddress(app.db.read, "campaigns", address);
  return (await listRunningCampaigns(app)).campaigns.find((campaign) => campaign.id === id) ?? null;
}

export async function listCampaignProducts(
  app: App,
  campaign: PublicCampaign,
  page: number,
): Promise<CampaignProducts> {
  const index = await getProductIndex(app);
  const set = intersection(index.sets.active, await coveredBy(app, index, campaign));
  const paging = pagingFor(page, sizeOf(set));
  const ids = idsInOrder(index, set, { order: index.orders.name }, offsetOf(paging), PAGE_SIZE);
  return { products: await readPublicCards(app, ids), paging };
}

async function coveredBy(app: App, index: ProductIndex, { id, target }: PublicCampaign): Promise<ProductSet> {
  if (target === "all") return index.sets.all;
  const discount = (await getDiscounts(app)).find(({ campaignId }) => campaignId === id);
  return target === "categories"
    ? inAnyOf(index, "categories", [...(discount?.categoryIds ?? [])])
    : setOf(
        index,
        [...(discount?.productIds ?? [])].filter((productId) => productId !== null),
      );
}

/** Not filtered by date, so that the cached list stays valid as time passes. */
const getActiveCampaigns = cachedUntilChange(async (app): Promise<PublicCampaign[]> => {
  const db = app.db.read;
  const query = db
    .selectFrom("campaigns")
    .select(["id", "title", "slug", "description", "conditions", "imageId", "percent", "startsAt", "endsAt"])
    .select(["target", "featured", "updatedAt"])
    .where("active", "=", 1)
    .where(hasProducts(db), "=", 1)
    .orderBy("featured", "desc")
    .orderBy("endsAt")
    .orderBy("id");
  const rows = await translatedRows(app, query.execute(), TRANSLATED.campaigns);
  const tagsOf = groupBy(await readTags(app), (tag) => tag.campaignId);
  const pictures = await findPictures(
    db,
    rows.map((row) => row.imageId),
  );
  return rows.map(({ imageId, ...row }) => ({
    ...row,
    conditions: linesOf(row.conditions).map((line) => (langOf(row.conditions) ? orTurkish("", line) : line)),
    featured: row.featured === 1,
    picture: pictures.get(imageId) ?? null,
    tags: shortened(tagsOf(row.id).map((tag) => tag.name)),
  }));
});

function shortened(tags: string[]): string[] {
  return tags.length > MAX_TAGS ? [...tags.slice(0, MAX_TAGS), `+${tags.length - MAX_TAGS}`] : tags;
}

/** In the tree's order. A name that several categories have is given with its path. */
async function readTags(app: App): Promise<{ campaignId: number; name: string }[]> {
  const db = app.db.read;
  const reached = await publicProducts(db)
    .innerJoin("campaignProducts", "productId", "products.id")
    .select(["campaignId", "categoryId"])
    .union(db.selectFrom("campaignCategories").select(["campaignId", "categoryId"]))
    .execute();
  const reaching = groupBy(reached, ({ categoryId }) => categoryId ?? 0);
  const tree = await getCategoryTree(app);
  const shown = tree.all.filter(({ id }) => tree.isPublic(id));
  const labels = categoryLabels(tree);
  return shown.flatMap(({ id, name }) =>
    reaching(id).map(({ campaignId }) => ({
      campaignId,
      name: labels.get(id) ?? name,
    })),
  );
}
