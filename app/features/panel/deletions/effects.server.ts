import type { Reader } from "@database/connection";
import { anyOf, countOf, hasRows } from "@database/expressions";
import { countLinesWithFinishes } from "~/features/sales/basket/queries.server";
import { formatNumber } from "~/lib/numbers";
import { t } from "~/locales/translate";

type Counted =
  | "children"
  | "hiddenChildren"
  | "alsoListed"
  | "reviews"
  | "featured"
  | "quotes"
  | "finishBaskets"
  | "assigned"
  | "messageQuotes";

function counted(effect: Counted, total: number): string[] {
  return total > 0 ? [t(`admin:deletions.${effect}`, { total: formatNumber(total) })] : [];
}

function campaignEffects(campaigns: { title: string }[]): string[] {
  return campaigns.map(({ title }) => t("admin:deletions.campaign", { title }));
}

export async function productEffects(db: Reader, ids: number[]): Promise<string[]> {
  const chosen = anyOf(ids);
  const campaignIds = db.selectFrom("campaignProducts").select("campaignId").where("productId", "in", chosen);
  const revisionIds = db.selectFrom("quoteLines").select("revisionId").where("productId", "in", chosen);
  const quoteIds = db.selectFrom("quoteRevisions").select("quoteId").where("id", "in", revisionIds);
  return [
    ...counted("reviews", await countOf(db.selectFrom("reviews").where("productId", "in", chosen))),
    t("admin:deletions.product"),
    ...counted("featured", await countOf(db.selectFrom("featuredProducts").where("productId", "in", chosen))),
    ...campaignEffects(
      await db.selectFrom("campaigns").select("title").where("id", "in", campaignIds).execute(),
    ),
    ...counted("quotes", await countOf(db.selectFrom("quotes").where("id", "in", quoteIds))),
  ];
}

export async function categoryEffects(db: Reader, id: number): Promise<string[]> {
  const campaigns = await db
    .selectFrom("campaignCategories")
    .innerJoin("campaigns", "campaigns.id", "campaignId")
    .select("title")
    .where("categoryId", "=", id)
    .execute();
  const children = db.selectFrom("categories").where("parentId", "=", id);
  const childCount = await countOf(children);
  const isInactive = await hasRows(db.selectFrom("categories").where("id", "=", id).where("active", "=", 0));
  return [
    ...counted("children", childCount),
    ...counted("hiddenChildren", isInactive ? await countOf(children.where("active", "=", 1)) : 0),
    ...counted("alsoListed", await countOf(db.selectFrom("productCategories").where("categoryId", "=", id))),
    ...(childCount > 0
      ? campaigns.map(({ title }) => t("admin:deletions.campaignOfChildren", { title }))
      : campaignEffects(campaigns)),
  ];
}

export async function finishEffects(db: Reader, ids: number[]): Promise<string[]> {
  return counted("finishBaskets", await countLinesWithFinishes(db, ids));
}

export async function userEffects(db: Reader, id: number): Promise<string[]> {
  return counted("assigned", await countOf(db.selectFrom("quotes").where("assigneeId", "=", id)));
}

export async function messageEffects(db: Reader, ids: number[]): Promise<string[]> {
  return counted(
    "messageQuotes",
    await countOf(db.selectFrom("quotes").where("messageId", "in", anyOf(ids))),
  );
}
