import type { Reader } from "@database/connection";
import { isSameDocument } from "~/features/catalogue/documents/document";
import { allProducts, listIds, listNames } from "~/features/catalogue/products/queries.server";
import { moveItem } from "~/lib/ordering";
import { foldText } from "~/lib/turkish-text";
import { t } from "~/locales/translate";
import type { App } from "~/platform/app.server";
import type { Activity, Actor } from "~/platform/changes.server";
import { EditConflict, Refusal, requireRecord } from "~/platform/refusal";
import { findDocument, type StoredDocument } from "./queries.server";
import { titleVersion } from "./schema.server";
import {
  attachDocument,
  detachDocument,
  editDocuments,
  keepInTray,
  takeFromTray,
  type Attached,
} from "./writes.server";

/** A document in one product, or without `productId` in all that have it. */
export interface Scope {
  key: string;
  productId?: number;
}

export async function requireDocument(db: Reader, key: string, productId?: number): Promise<StoredDocument> {
  const document = await findDocument(db, key, productId);
  if (!document) throw new Refusal(t("admin:documents.gone"));
  return document;
}

export async function productIdsIn(db: Reader, { key, productId }: Scope): Promise<number[]> {
  return productId ? [productId] : (await requireDocument(db, key)).productIds;
}

export function titleDocument(
  app: App,
  actor: Actor,
  { key, productId }: Scope,
  version: number,
  title: string,
): Promise<Activity> {
  return app.changes.commit(actor, async (change) => {
    const { tx } = change;
    const document = await requireDocument(tx, key, productId);
    if (titleVersion(document) !== version) throw new EditConflict();
    await editDocuments(change, productId ? [productId] : document.productIds, (documents) =>
      documents.map((each) => (isSameDocument(each, document) ? { ...each, title } : each)),
    );
    if (document.productIds.length === 0)
      await tx
        .updateTable("trayDocuments")
        .set({ title })
        .where("nameKey", "=", foldText(document.fileName))
        .execute();
    return productId
      ? changedProduct(tx, productId)
      : { action: "documents.titled", label: document.fileName };
  });
}

export function deleteDocument(app: App, actor: Actor, { key, productId }: Scope): Promise<Activity> {
  return app.changes.commit(actor, async (change) => {
    const document = await requireDocument(change.tx, key, productId);
    await detachDocument(change, document, productId ? [productId] : document.productIds);
    await takeFromTray(change.tx, document);
    return productId
      ? changedProduct(change.tx, productId)
      : { action: "documents.deleted", label: document.fileName };
  });
}

export function moveDocument(
  app: App,
  actor: Actor,
  { key, productId }: Required<Scope>,
  step: -1 | 1,
): Promise<Activity | null> {
  return app.changes.commit(actor, async (change) => {
    const document = await requireDocument(change.tx, key, productId);
    const changed = await editDocuments(change, [productId], (documents) => {
      const index = documents.findIndex((each) => isSameDocument(each, document));
      return moveItem(documents, index, index + step);
    });
    return changed.length > 0 ? changedProduct(change.tx, productId) : null;
  });
}

export async function shareDocument(
  app: App,
  actor: Actor,
  key: string,
  productIds: number[],
): Promise<Attached> {
  let attached: Attached = { changed: [], replaced: [], full: [] };
  await app.changes.commit(actor, async (change) => {
    const document = await requireDocument(change.tx, key);
    const ids = await listIds(allProducts(change.tx, productIds));
    requireRecord(ids[0]);
    attached = await attachDocument(change, document, ids);
    return attached.changed.length > 0 ? { action: "documents.shared", label: document.fileName } : null;
  });
  return attached;
}

/** One that is left with no product waits for others. Gives how many lost it. */
export async function unshareDocument(
  app: App,
  actor: Actor,
  key: string,
  productIds: number[],
): Promise<number> {
  let total = 0;
  await app.changes.commit(actor, async (change) => {
    const document = await requireDocument(change.tx, key);
    total = (await detachDocument(change, document, productIds)).length;
    if (total === 0) return null;
    if (total === document.productIds.length) await keepInTray(change.tx, document, "");
    return { action: "documents.shared", label: document.fileName };
  });
  return total;
}

async function changedProduct(db: Reader, id: number): Promise<Activity> {
  const [product] = await listNames(allProducts(db, [id]));
  return { action: "products.documentsChanged", subjectId: id, label: requireRecord(product).name };
}
