import { sql, type SelectQueryBuilder } from "kysely";
import type { Reader } from "@database/connection";
import { countOf } from "@database/expressions";
import type { Tables } from "@database/tables";
import type { NamedFile } from "~/features/catalogue/documents/document";
import type { ProductDocument } from "~/features/catalogue/products/product";
import { allProducts, listNames } from "~/features/catalogue/products/queries.server";
import { listed } from "~/features/import/photos/writes.server";
import { groupsOf } from "~/lib/collections";
import { describeDocument, documentUrl } from "~/lib/document";
import { formatNumber } from "~/lib/numbers";
import { onPage, pagingFor, type Paging } from "~/lib/paging";
import { foldText } from "~/lib/turkish-text";
import { t } from "~/locales/translate";
import { hashOf } from "~/platform/tokens.server";

const MAX_NAMED = 2;

export interface StoredDocument extends ProductDocument {
  /** None while it waits in the tray. */
  productIds: number[];
}

export interface DocumentRow {
  key: string;
  fileName: string;
  title: string;
  url: string;
  /** Its format and size. */
  details: string;
  productCount: number;
  /** Its products, or why it has none. */
  note: string;
}

/** Names a document in the panel's addresses. */
function documentKey({ fileId, fileName }: NamedFile): string {
  return `${fileId}-${hashOf(foldText(fileName)).slice(0, 8)}`;
}

/** With `productId`, only if that product has it, and with that product's title. */
export async function findDocument(
  db: Reader,
  key: string,
  productId?: number,
): Promise<StoredDocument | undefined> {
  const documents = await readDocuments(db, "fileId", key.replace(/-.*/s, ""), productId);
  return documents.find(
    (document) => documentKey(document) === key && (!productId || document.productIds.includes(productId)),
  );
}

/** More than one where products have different files under one name. */
export function documentsNamed(db: Reader, fileName: string): Promise<StoredDocument[]> {
  return readDocuments(db, "nameKey", foldText(fileName));
}

async function readDocuments(
  db: Reader,
  column: "fileId" | "nameKey",
  value: string,
  productId?: number,
): Promise<StoredDocument[]> {
  const rows = await db
    .selectFrom("productDocuments")
    .select(["fileId", "nameKey", "fileName", "title", sql<number | null>`productId`.as("productId")])
    .where(column, "=", value)
    .unionAll(
      db
        .selectFrom("trayDocuments")
        .select(["fileId", "nameKey", "fileName", "title", sql<number | null>`null`.as("productId")])
        .where(column, "=", value),
    )
    .execute();
  return groupsOf(rows, (row) => row.fileId + row.nameKey).map((group) => {
    const { fileId, fileName, title } =
      group.find((row) => (productId ? row.productId === productId : row.title !== "")) ?? group[0];
    return { fileId, fileName, title, productIds: group.flatMap((row) => row.productId ?? []) };
  });
}

/** An import leaves the tray's row behind, so that undoing it lets the document wait again. */
export const IS_ATTACHED = sql<boolean>`exists (select 1 from productDocuments as own
  where own.nameKey = trayDocuments.nameKey and own.fileId = trayDocuments.fileId)`;

export function waitingDocuments(db: Reader): SelectQueryBuilder<Tables, "trayDocuments", object> {
  return db
    .selectFrom("trayDocuments")
    .where((eb) => eb.not(IS_ATTACHED))
    .orderBy("nameKey");
}

export function countWaitingDocuments(db: Reader): Promise<number> {
  return countOf(waitingDocuments(db));
}

/** Those that wait for a product come first. */
export async function listDocuments(
  db: Reader,
  search: string,
  page: number,
): Promise<{ documents: DocumentRow[]; paging: Paging }> {
  const waiting = await waitingDocuments(db).selectAll().execute();
  const attached = await db
    .selectFrom("productDocuments")
    .select(({ fn }) => ["fileId", "nameKey", "fileName", fn.max("title").as("title")])
    .groupBy(["nameKey", "fileId"])
    .orderBy("nameKey")
    .execute();
  const words = foldText(search).split(" ").filter(Boolean);
  const found = [...waiting, ...attached].filter(({ nameKey, title }) =>
    words.every((word) => nameKey.includes(word) || foldText(title).includes(word)),
  );
  const paging = pagingFor(page, found.length);
  return { documents: await rowsOf(db, onPage(found, paging)), paging };
}

export function rowsOf(
  db: Reader,
  documents: (ProductDocument & { note?: string })[],
): Promise<DocumentRow[]> {
  return Promise.all(
    documents.map(async (document) => {
      const { fileId, fileName, title } = document;
      const file = await db
        .selectFrom("files")
        .select("documentBytes")
        .where("id", "=", fileId)
        .executeTakeFirst();
      const holders = await db
        .selectFrom("productDocuments")
        .select("productId")
        .where("nameKey", "=", foldText(fileName))
        .where("fileId", "=", fileId)
        .execute();
      return {
        key: documentKey(document),
        fileName,
        title,
        url: documentUrl(document),
        details: describeDocument(fileName, file?.documentBytes ?? 0),
        productCount: holders.length,
        note:
          document.note ??
          (await nameProducts(
            db,
            holders.map(({ productId }) => productId),
          )),
      };
    }),
  );
}

/** A few by their names, and more by their number. */
export async function nameProducts(db: Reader, ids: number[]): Promise<string> {
  if (ids.length > MAX_NAMED) return t("admin:documents.productCount", { total: formatNumber(ids.length) });
  return listed(await listNames(allProducts(db, ids)));
}
