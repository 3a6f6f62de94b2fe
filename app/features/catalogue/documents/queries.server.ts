import type { Reader } from "@database/connection";
import { publicProducts } from "~/features/catalogue/products/queries.server";
import { describeDocument, documentUrl, withoutExtension } from "~/lib/document";
import { foldText } from "~/lib/turkish-text";
import { Translations } from "~/platform/translations.server";

export interface DocumentLink {
  url: string;
  title: string;
  /** Its format and size. */
  details: string;
}

export async function listDocumentLinks(
  db: Reader,
  productId: number,
  { name }: Translations,
): Promise<DocumentLink[]> {
  const rows = await db
    .selectFrom("productDocuments")
    .innerJoin("files", "files.id", "fileId")
    .select(["fileId", "fileName", "title", "documentBytes"])
    .where("productId", "=", productId)
    .orderBy("position")
    .execute();
  return rows.map((row) => ({
    url: documentUrl(row),
    title: name(row.title || withoutExtension(row.fileName)),
    details: describeDocument(row.fileName, row.documentBytes ?? 0),
  }));
}

/** The stored spelling of a document's name, if this audience may download it. */
export async function findDocumentName(
  db: Reader,
  fileId: string,
  name: string,
  audience: "site" | "panel",
): Promise<string | undefined> {
  const key = { fileId, nameKey: foldText(name) };
  const query =
    audience === "site"
      ? publicProducts(db)
          .innerJoin("productDocuments", "productId", "products.id")
          .select("fileName")
          .where((eb) => eb.and(key))
      : db
          .selectFrom("productDocuments")
          .select("fileName")
          .where((eb) => eb.and(key))
          .unionAll(
            db
              .selectFrom("trayDocuments")
              .select("fileName")
              .where((eb) => eb.and(key)),
          );
  return (await query.limit(1).executeTakeFirst())?.fileName;
}

export async function listDocumentTitles(db: Reader): Promise<string[]> {
  const rows = await db.selectFrom("productDocuments").select(["fileName", "title"]).distinct().execute();
  return rows.map((row) => row.title || withoutExtension(row.fileName));
}
