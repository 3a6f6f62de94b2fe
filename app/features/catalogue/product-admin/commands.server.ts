import type { Writer } from "@database/connection";
import { readCategoryTree } from "~/features/catalogue/category-tree/queries.server";
import { findCollection } from "~/features/catalogue/collections/queries.server";
import { listFinishes } from "~/features/catalogue/finishes/queries.server";
import { inCurrency } from "~/features/catalogue/products/amounts";
import { PRODUCT_FIELDS } from "~/features/catalogue/products/fields";
import {
  BLANK_DRAFT,
  MAX_OTHER_CATEGORIES,
  type ProductDraft,
  type StoredProduct,
} from "~/features/catalogue/products/product";
import { assertRate, readRates } from "~/features/catalogue/products/rates.server";
import { findStoredProduct, readStoredProducts } from "~/features/catalogue/products/stored.server";
import { variantProblems } from "~/features/catalogue/products/variant-rules.server";
import { removeProducts, writeProduct, writeProducts } from "~/features/catalogue/products/writes.server";
import { recordCampaigns } from "~/features/pricing/prices/campaign-history.server";
import { filled } from "~/lib/records";
import { cleanLine } from "~/lib/turkish-text";
import { t } from "~/locales/translate";
import type { App } from "~/platform/app.server";
import type { Activity, ActivityAction, Actor, Change } from "~/platform/changes.server";
import { Refusal, requireRecord, requireVersion } from "~/platform/refusal";
import { withoutDropped } from "./dropped-choices.server";
import { CONFIRMATION_FIELD, priceQuestion } from "./price-question";
import { withSpecificationEdits, type SpecificationEdits } from "./specification-edits.server";

type ProductEdits = Partial<ProductDraft> & SpecificationEdits;

/** `confirmed` is the `priceQuestion` that the owner said yes to, here and in `updateProduct`. */
export function createProduct(
  app: App,
  actor: Actor,
  fields: ProductEdits,
  confirmed?: string,
): Promise<Required<Activity>> {
  return app.changes.commit(actor, async (change) => {
    const draft = await withSpecificationEdits(change.tx, filled(BLANK_DRAFT, fields), fields);
    assertRate(await readRates(change.tx), draft.currency, "currency");
    await assertChoicesExist(change.tx, draft);
    assertBreaksFit(draft);
    const subjectId = await writeProduct(change, draft);
    await recordListings(change, [draft]);
    assertPriceConfirmed(priceQuestion(undefined, draft, {}), confirmed);
    return { action: "products.created", subjectId, label: draft.name };
  });
}

/** What `edits` leaves out stays as it is stored, or is converted if the currency changes. */
export function updateProduct(
  app: App,
  actor: Actor,
  id: number,
  version: number,
  edits: ProductEdits,
  confirmed?: string,
): Promise<Activity> {
  return app.changes.commit(actor, async (change) => {
    const existing = requireVersion(version, await findStoredProduct(change.tx, id));
    const rates = await readRates(change.tx);
    const { currency = existing.draft.currency } = edits;
    assertRate(rates, currency, "currency");
    const kept = inCurrency(existing.draft, currency, rates);
    // A price that is typed anew in another currency must not leave the old cost's number standing in it.
    const isCostLeft =
      edits.costKurus === existing.draft.costKurus && edits.priceKurus !== existing.draft.priceKurus;
    const typed = isCostLeft ? { ...edits, costKurus: kept.costKurus } : edits;
    const edited = await withSpecificationEdits(change.tx, filled(kept, typed), edits, id);
    await assertChoicesExist(change.tx, edited, existing);
    assertBreaksFit(edited);
    const draft = withoutDropped(existing.draft, edited, await listFinishes(change.tx));
    await writeProduct(change, draft, existing);
    await recordListings(change, [existing.draft, draft]);
    assertPriceConfirmed(priceQuestion(existing.draft, draft, rates), confirmed);
    return { action: "products.updated", subjectId: id, label: draft.name };
  });
}

/** The copy is inactive, so that visitors never see two of one product. It shares the original's photos. */
export function duplicateProduct(app: App, actor: Actor, id: number): Promise<Required<Activity>> {
  return app.changes.commit(actor, async (change) => {
    const { draft } = requireRecord(await findStoredProduct(change.tx, id));
    const suffix = ` ${t("admin:products.copySuffix")}`;
    const name = draft.name.slice(0, PRODUCT_FIELDS.name.max - suffix.length).trim() + suffix;
    const variants = draft.variants.map((variant) => ({ ...variant, id: null, code: "" }));
    const unshared = {
      code: "",
      nameEn: "",
      metaTitle: "",
      metaDescription: "",
      metaTitleEn: "",
      metaDescriptionEn: "",
      oldAddresses: [],
    };
    const copy = { ...draft, ...unshared, name, variants, active: false };
    const subjectId = await writeProduct(change, copy);
    await recordListings(change, [copy]);
    return { action: "products.duplicated", subjectId, label: name };
  });
}

/** Gives the names of those that were still there. */
export async function deleteProducts(app: App, actor: Actor, ids: number[]): Promise<string[]> {
  let names: string[] = [];
  await app.changes.commit(actor, async ({ tx }) => {
    const rows = await removeProducts(tx, ids);
    const { id, name } = requireRecord(rows[0]);
    names = rows.map((row) => row.name);
    return rows.length === 1
      ? { action: "products.deleted", subjectId: id, label: name }
      : { action: "products.manyDeleted", label: String(rows.length) };
  });
  return names;
}

export function setProductsActive(app: App, actor: Actor, ids: number[], active: boolean): Promise<number> {
  return changeProducts(
    app,
    actor,
    ids,
    active ? "products.activated" : "products.deactivated",
    "active",
    active,
  );
}

export function moveProducts(app: App, actor: Actor, ids: number[], categoryId: number): Promise<number> {
  return changeProducts(app, actor, ids, "products.moved", "categoryId", categoryId);
}

/** Null takes them out of whichever they are in. */
export function setProductsCollection(
  app: App,
  actor: Actor,
  ids: number[],
  collectionId: number | null,
): Promise<number> {
  const action = collectionId === null ? "products.leftCollection" : "products.joinedCollection";
  return changeProducts(app, actor, ids, action, "collectionId", collectionId);
}

/** Gives how many changed. Those that already have the value are left untouched. */
async function changeProducts<Field extends "active" | "categoryId" | "collectionId">(
  app: App,
  actor: Actor,
  ids: number[],
  action: ActivityAction,
  field: Field,
  value: ProductDraft[Field],
): Promise<number> {
  const done = await app.changes.commit(actor, async (change) => {
    const products = await readStoredProducts(change.tx, ids);
    requireRecord(products[0]);
    const writes = products
      .filter(({ draft }) => draft[field] !== value)
      .map((existing) => ({ existing, draft: { ...existing.draft, [field]: value } }));
    const [first] = writes;
    if (!first) return null;
    if (field === "collectionId") await assertCollectionExists(change.tx, first.draft);
    if (field === "categoryId") await assertChoicesExist(change.tx, { ...first.draft, otherCategoryIds: [] });
    await writeProducts(change, writes);
    await recordListings(
      change,
      writes.map(({ draft }) => draft),
    );
    return { action, label: String(writes.length), total: writes.length };
  });
  return done?.total ?? 0;
}

/** A campaign on a category names the products that are listed there as another category, and so does its history. */
async function recordListings(change: Change, drafts: ProductDraft[]): Promise<void> {
  if (drafts.some(({ otherCategoryIds }) => otherCategoryIds.length > 0)) await recordCampaigns(change);
}

/** Comes after the write, so that the owner is not asked about a product that is then refused for its code. */
function assertPriceConfirmed(question: string | null, confirmed = ""): void {
  if (question && cleanLine(question) !== cleanLine(confirmed))
    throw new Refusal(question, { field: CONFIRMATION_FIELD });
}

function assertBreaksFit(draft: ProductDraft): void {
  const problem = variantProblems(draft).find(
    ({ index, field }) => index === null && field === "quantityBreaks",
  );
  if (problem) throw new Refusal(problem.message, { field: PRODUCT_FIELDS.quantityBreaks.input });
}

/** Only an active category can be chosen, but a product may stay in one that was deactivated. */
async function assertChoicesExist(tx: Writer, draft: ProductDraft, existing?: StoredProduct): Promise<void> {
  const tree = await readCategoryTree(tx);
  const own = existing ? [existing.draft.categoryId, ...existing.draft.otherCategoryIds] : [];
  const isAllowed = (id: number | null): boolean => own.includes(id) || tree.find(id)?.active === true;
  if (!isAllowed(draft.categoryId))
    throw new Refusal(t("admin:products.categoryGone"), { field: "category_id" });
  const others = draft.otherCategoryIds.filter((id) => id !== draft.categoryId);
  const field = PRODUCT_FIELDS.otherCategoryIds.input;
  if (!others.every(isAllowed)) throw new Refusal(t("admin:products.otherCategories.gone"), { field });
  if (others.length > MAX_OTHER_CATEGORIES && !others.every((id) => own.includes(id)))
    throw new Refusal(t("admin:products.otherCategories.tooMany", { max: MAX_OTHER_CATEGORIES }), { field });
  await assertCollectionExists(tx, draft);
  const known = new Set((await listFinishes(tx)).map(({ id }) => id));
  const chosen = [...draft.finishIds, ...draft.photos.flatMap((photo) => photo.finishId ?? [])];
  if (!chosen.every((id) => known.has(id)))
    throw new Refusal(t("admin:products.finishGone"), { field: "finishes" });
}

async function assertCollectionExists(tx: Writer, { collectionId }: ProductDraft): Promise<void> {
  if (collectionId !== null && !(await findCollection(tx, collectionId)))
    throw new Refusal(t("admin:collections.gone"), { field: "collection_id" });
}
