import type { Reader } from "@database/connection";
import { anyOf, groupBy } from "@database/expressions";
import { linesOf } from "~/lib/turkish-text";
import type { Picture } from "~/lib/picture";
import { findPictures } from "~/platform/files/images.server";
import type { StoredProduct } from "./product";

/** Products in full, inactive ones and hidden prices included. Without `ids`, all of them, oldest first. */
export async function readStoredProducts(db: Reader, ids?: number[]): Promise<StoredProduct[]> {
  const wanted = ids ? anyOf(ids) : db.selectFrom("products").select("id");
  const [rows, tags, finishes, photos] = await Promise.all([
    db.selectFrom("products").selectAll().where("id", "in", wanted).orderBy("id").execute(),
    db.selectFrom("productTags").selectAll().where("productId", "in", wanted).orderBy("position").execute(),
    db
      .selectFrom("productFinishes")
      .selectAll()
      .where("productId", "in", wanted)
      .orderBy("finishId")
      .execute(),
    db.selectFrom("productPhotos").selectAll().where("productId", "in", wanted).orderBy("position").execute(),
  ]);
  const tagsOf = groupBy(tags, (row) => row.productId);
  const finishesOf = groupBy(finishes, (row) => row.productId);
  const photosOf = groupBy(photos, (row) => row.productId);

  return rows.map((row) => {
    const { id, slug, version, createdAt, updatedAt, ...columns } = row;
    const {
      codeKey: _code,
      sortKey: _sort,
      effectivePriceKurus: _price,
      isSample: _sample,
      ...facts
    } = columns;
    const draft = {
      ...facts,
      priceHidden: row.priceHidden === 1,
      active: row.active === 1,
      stackable: row.stackable === 1,
      outdoor: row.outdoor === 1,
      features: linesOf(row.features),
      tags: tagsOf(id).map((tag) => tag.name),
      finishIds: finishesOf(id).map((finish) => finish.finishId),
      photos: photosOf(id).map(({ fileId, finishId }) => ({ fileId, finishId })),
    };
    return { id, slug, version, createdAt, updatedAt, draft };
  });
}

export async function findStoredProduct(db: Reader, id: number): Promise<StoredProduct | null> {
  const [product] = await readStoredProducts(db, [id]);
  return product ?? null;
}

/** The first photo of each product. */
export async function coversOfProducts(
  db: Reader,
  ids: number[],
): Promise<(productId: number) => Picture | null> {
  const rows = await db
    .selectFrom("productPhotos")
    .select(["productId", "fileId"])
    .where("productId", "in", anyOf(ids))
    .where("position", "=", 0)
    .execute();
  const pictures = await findPictures(
    db,
    rows.map((row) => row.fileId),
  );
  const covers = new Map(rows.map((row) => [row.productId, pictures.get(row.fileId)]));
  return (productId) => covers.get(productId) ?? null;
}
