import { sql, type RawBuilder, type SelectQueryBuilder } from "kysely";
import type { Reader } from "@database/connection";
import { anyOf, countOf } from "@database/expressions";
import type { Flag, Tables } from "@database/tables";
import { familiesOf, readCategoryTree } from "~/features/catalogue/category-tree/queries.server";
import { pathText } from "~/features/catalogue/category-tree/tree";
import { allProducts, publicProducts } from "~/features/catalogue/products/queries.server";
import { runningAt } from "~/features/pricing/prices/discounts.server";
import { groupBy } from "~/lib/collections";
import { offsetOf, PAGE_SIZE, pagingFor, type Paging } from "~/lib/paging";
import { foldText, linesOf } from "~/lib/turkish-text";
import type { App } from "~/platform/app.server";
import { findPictures } from "~/platform/files/images.server";
import type { AdminCampaign } from "./campaign";
import type { ChosenProduct } from "./product-lines";

const NAMED_CATEGORIES = 6;

type CampaignQuery = SelectQueryBuilder<Tables, "campaigns", object>;

export interface AdminCampaignPage {
  campaigns: AdminCampaign[];
  paging: Paging;
}

export interface CampaignFigures {
  total: number;
  running: number;
  scheduled: number;
  /** Of all campaigns, rounded; null when there are none. */
  averagePercent: number | null;
}

/** Whether a row of `campaigns` covers a product that visitors can see. */
export function hasProducts(db: Reader): RawBuilder<Flag> {
  const products = publicProducts(db).select("products.id");
  const covered = familiesOf(
    sql`(select categoryId from campaignCategories where campaignId = campaigns.id)`,
  );
  const ofCategories = products.where("categoryId", "in", covered);
  const alsoListed = products.where(
    "products.id",
    "in",
    sql<number>`(select productId from productCategories where categoryId in ${covered})`,
  );
  const chosen = products.where(
    "products.id",
    "in",
    sql<number>`(select productId from campaignProducts where campaignId = campaigns.id)`,
  );
  return sql<Flag>`(case target when 'all' then exists ${products} when 'categories' then exists ${ofCategories} or exists ${alsoListed} else exists ${chosen} end)`;
}

/** Running campaigns first, then those to come, then the rest from the latest back. */
export async function listAdminCampaigns(app: App, search: string, page: number): Promise<AdminCampaignPage> {
  const db = app.db.read;
  const now = app.now();
  const text = foldText(search);
  const matching = db
    .selectFrom("campaigns")
    .$if(text !== "", (query) =>
      query.where(sql<boolean>`(instr(titleKey, ${text}) or instr(descriptionKey, ${text}))`),
    );
  const paging = pagingFor(page, await countOf(matching));
  const ordered = matching
    .orderBy(sql`iif(active = 1 and endsAt > ${now}, startsAt, null) asc nulls last`)
    .orderBy("endsAt", "desc")
    .orderBy("id", "desc");
  return {
    paging,
    campaigns: await readAdminCampaigns(db, ordered.limit(PAGE_SIZE).offset(offsetOf(paging))),
  };
}

export function countCampaigns(app: App): Promise<CampaignFigures> {
  const now = app.now();
  const db = app.db.read;
  return db
    .selectFrom("campaigns")
    .select([
      sql<number>`count(*)`.as("total"),
      sql<number>`count(*) filter (where ${runningAt(now)} and ${hasProducts(db)})`.as("running"),
      sql<number>`count(*) filter (where active = 1 and startsAt > ${now} and ${hasProducts(db)})`.as(
        "scheduled",
      ),
      sql<number | null>`round(avg(percent))`.as("averagePercent"),
    ])
    .executeTakeFirstOrThrow();
}

export async function findAdminCampaign(db: Reader, id: number): Promise<AdminCampaign | null> {
  const [campaign] = await readAdminCampaigns(db, db.selectFrom("campaigns").where("id", "=", id));
  return campaign ?? null;
}

export function listChosenProducts(db: Reader, campaignId: number): Promise<ChosenProduct[]> {
  return allProducts(db)
    .innerJoin("campaignProducts", "productId", "products.id")
    .select(["code", "name"])
    .where("campaignId", "=", campaignId)
    .orderBy("codeKey")
    .execute();
}

async function readAdminCampaigns(db: Reader, query: CampaignQuery): Promise<AdminCampaign[]> {
  const rows = await query
    .select(["id", "title", "slug", "description", "conditions", "imageId", "percent", "startsAt", "endsAt"])
    .select(["target", "active", "featured", "version", hasProducts(db).as("hasProducts")])
    .select(
      sql<number>`(select count(*) from campaignProducts where campaignId = campaigns.id)`.as("chosenCount"),
    )
    .execute();
  const categories = await db
    .selectFrom("campaignCategories")
    .innerJoin("categories", "categories.id", "categoryId")
    .select(["campaignId", "id"])
    .where("campaignId", "in", anyOf(rows.map((row) => row.id)))
    .orderBy("sortOrder")
    .orderBy("sortKey")
    .execute();
  const tree = await readCategoryTree(db);
  const categoriesOf = groupBy(categories, (row) => row.campaignId);
  const pictures = await findPictures(
    db,
    rows.map((row) => row.imageId),
  );
  return rows.map(({ imageId, ...row }) => ({
    ...row,
    conditions: linesOf(row.conditions),
    active: row.active === 1,
    featured: row.featured === 1,
    hasProducts: row.hasProducts === 1,
    picture: pictures.get(imageId) ?? null,
    categoryIds: categoriesOf(row.id).map(({ id }) => id),
    categoryNames: categoriesOf(row.id)
      .slice(0, NAMED_CATEGORIES)
      .map(({ id }) => pathText(tree.pathOf(id))),
  }));
}
