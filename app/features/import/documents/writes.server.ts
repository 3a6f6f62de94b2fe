import { setImmediate } from "node:timers/promises";
import { isDeepStrictEqual } from "node:util";
import { chunksOf } from "@database/bulk";
import type { Writer } from "@database/connection";
import { anyOf } from "@database/expressions";
import {
  hasSameName,
  isSameDocument,
  MAX_DOCUMENTS,
  type NamedFile,
} from "~/features/catalogue/documents/document";
import type { ProductDocument } from "~/features/catalogue/products/product";
import { PRODUCTS_AT_ONCE, readStoredProducts } from "~/features/catalogue/products/stored.server";
import { writeProducts } from "~/features/catalogue/products/writes.server";
import { foldText } from "~/lib/turkish-text";
import type { Change } from "~/platform/changes.server";
import { IS_ATTACHED, type StoredDocument } from "./queries.server";

export interface Attached {
  /** Product ids. Those that had a file of that name are among `changed` and `replaced`. */
  changed: number[];
  replaced: number[];
  full: number[];
}

/** Gives the ids of the products whose list `edit` changed. */
export async function editDocuments(
  change: Change,
  productIds: number[],
  edit: (documents: ProductDocument[], productId: number) => ProductDocument[],
): Promise<number[]> {
  const leftBehind = await change.tx
    .selectFrom("trayDocuments")
    .select("nameKey")
    .where(IS_ATTACHED)
    .execute();
  const changed: number[] = [];
  for (const chunk of chunksOf(productIds, PRODUCTS_AT_ONCE)) {
    const writes = (await readStoredProducts(change.tx, chunk)).flatMap((existing) => {
      const documents = edit(existing.draft.documents, existing.id);
      if (isDeepStrictEqual(documents, existing.draft.documents)) return [];
      return [{ existing, draft: { ...existing.draft, documents } }];
    });
    if (writes.length > 0) changed.push(...(await writeProducts(change, writes)));
    // SQLite calls are synchronous, so yield to let other requests run.
    await setImmediate();
  }
  // One that this edit took from its last product is not to wait again.
  await change.tx
    .deleteFrom("trayDocuments")
    .where("nameKey", "in", anyOf(leftBehind.map(({ nameKey }) => nameKey)))
    .where((eb) => eb.not(IS_ATTACHED))
    .execute();
  return changed;
}

/** It goes last, or else takes the place and the title of a product's file of the same name. */
export async function attachDocument(
  change: Change,
  { fileId, fileName, title }: ProductDocument,
  productIds: number[],
): Promise<Attached> {
  const file = { fileId, fileName };
  const replaced: number[] = [];
  const full: number[] = [];
  const changed = await editDocuments(change, productIds, (documents, id) => {
    const namesake = documents.find((each) => hasSameName(each, file));
    if (namesake?.fileId === fileId) return documents;
    if (namesake) {
      replaced.push(id);
      return documents.map((each) => (each === namesake ? { ...each, ...file } : each));
    }
    if (documents.length < MAX_DOCUMENTS) return [...documents, { ...file, title }];
    full.push(id);
    return documents;
  });
  if (full.length < productIds.length) await takeFromTray(change.tx, file);
  return { changed, replaced, full };
}

export function detachDocument(change: Change, file: NamedFile, productIds: number[]): Promise<number[]> {
  return editDocuments(change, productIds, (documents) =>
    documents.filter((each) => !isSameDocument(each, file)),
  );
}

/** For every product that has it. The new file also displaces any other of its name. */
export async function replaceDocument(change: Change, old: StoredDocument, file: NamedFile): Promise<void> {
  await takeFromTray(change.tx, old);
  if (old.productIds.length === 0) return keepInTray(change.tx, { ...file, title: old.title }, "");
  await takeFromTray(change.tx, file);
  await editDocuments(change, old.productIds, (documents) =>
    documents.flatMap((each) => {
      if (isSameDocument(each, old)) return [{ ...each, ...file }];
      return hasSameName(each, file) ? [] : [each];
    }),
  );
}

export async function keepInTray(
  tx: Writer,
  { fileId, fileName, title }: ProductDocument,
  note: string,
): Promise<void> {
  await tx
    .replaceInto("trayDocuments")
    .values({ nameKey: foldText(fileName), fileId, fileName, title, note })
    .execute();
}

export async function takeFromTray(tx: Writer, { fileId, fileName }: NamedFile): Promise<void> {
  await tx
    .deleteFrom("trayDocuments")
    .where("nameKey", "=", foldText(fileName))
    .where("fileId", "=", fileId)
    .execute();
}
