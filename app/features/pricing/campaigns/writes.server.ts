import type { Writer } from "@database/connection";
import { anyOf } from "@database/expressions";
import { insertRow, updateRow } from "@database/rows";
import { flag } from "@database/tables";
import { findCodeHolders } from "~/features/catalogue/products/codes.server";
import { allProducts, listNames, productsWithCodes } from "~/features/catalogue/products/queries.server";
import { recordCampaigns } from "~/features/pricing/prices/campaign-history.server";
import { excerpt, foldCase, foldText } from "~/lib/turkish-text";
import { t } from "~/locales/translate";
import type { Change } from "~/platform/changes.server";
import { Refusal } from "~/platform/refusal";
import { claimSlug } from "~/platform/slugs.server";
import type { AdminCampaign, CampaignDraft } from "./campaign";

export async function writeCampaign(
  change: Change,
  draft: CampaignDraft,
  existing?: AdminCampaign,
): Promise<number> {
  const { tx, at, isSample } = change;
  const { categoryIds, productCodes, ...columns } = draft;
  const row = {
    ...columns,
    titleKey: foldText(draft.title),
    slug: await claimSlug(tx, "campaigns", draft.slug || draft.title, existing),
    descriptionKey: foldText(draft.description),
    conditions: draft.conditions.join("\n"),
    active: flag(draft.active),
    featured: flag(draft.featured),
    isSample,
    updatedAt: at,
  };
  if (existing) await updateRow(tx, "campaigns", existing.id, row);
  const id = existing?.id ?? (await insertRow(tx, "campaigns", row));

  await tx.deleteFrom("campaignCategories").where("campaignId", "=", id).execute();
  await tx.deleteFrom("campaignProducts").where("campaignId", "=", id).execute();
  if (draft.target === "categories") await targetCategories(tx, id, categoryIds);
  if (draft.target === "products") await targetProducts(tx, id, productCodes);
  await recordCampaigns(change);
  return id;
}

async function targetCategories(tx: Writer, campaignId: number, ids: number[]): Promise<void> {
  const field = "categories";
  if (ids.length === 0) throw new Refusal(t("admin:campaigns.chooseCategory"), { field });
  const known = await tx.selectFrom("categories").select("id").where("id", "in", anyOf(ids)).execute();
  if (known.length < new Set(ids).size) throw new Refusal(t("admin:campaigns.categoryGone"), { field });
  await tx
    .insertInto("campaignCategories")
    .values(known.map(({ id }) => ({ campaignId, categoryId: id })))
    .execute();
}

async function targetProducts(tx: Writer, campaignId: number, codes: string[]): Promise<void> {
  const field = "products";
  if (codes.length === 0) throw new Refusal(t("admin:campaigns.chooseProduct"), { field });
  const known = await listNames(productsWithCodes(tx, codes));
  const knownKeys = new Set(known.map((product) => foldCase(product.code)));
  const unknown = new Set(codes.filter((code) => !knownKeys.has(foldCase(code))));
  if (unknown.size > 0) {
    await refuseVariantCodes(tx, [...unknown], field);
    throw new Refusal(t("admin:campaigns.unknownCodes", { codes: excerpt([...unknown].join(", "), 200) }), {
      field,
    });
  }
  await tx
    .insertInto("campaignProducts")
    .values(known.map(({ id }) => ({ campaignId, productId: id })))
    .execute();
}

/** Taking a variant's code for its product would lower the other variants' prices unasked. */
async function refuseVariantCodes(tx: Writer, codes: string[], field: string): Promise<void> {
  const [holder] = await findCodeHolders(tx, codes);
  if (!holder) return;
  const product = await allProducts(tx, [holder.productId]).select("code").executeTakeFirstOrThrow();
  const code = codes.find((each) => foldCase(each) === holder.codeKey) ?? holder.codeKey;
  throw new Refusal(t("admin:campaigns.variantCode", { code, productCode: product.code }), { field });
}
