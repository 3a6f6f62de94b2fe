import { chunksOf } from "@database/bulk";
import type { Reader } from "@database/connection";
import { anyOf } from "@database/expressions";
import { groupBy } from "~/lib/collections";
import type { Picture } from "~/lib/picture";
import type { App } from "~/platform/app.server";
import { picturesOf } from "~/platform/files/images.server";
import { getTranslations } from "~/platform/translations.server";
import { sortedIds, sortedValues } from "./lists";
import type { StoredProduct } from "./product";
import { allProducts, listIds } from "./queries.server";
import { toDraft } from "./row.server";
import { translatedDraft } from "./translated.server";
import { variantsOfProducts } from "./variants.server";

/** Bounds the memory that reading or writing many products takes. */
export const PRODUCTS_AT_ONCE = 500;

/** Products in full, inactive ones and hidden prices included, oldest first. Without `ids`, all of them. */
export async function readStoredProducts(db: Reader, ids?: number[]): Promise<StoredProduct[]> {
  const wanted = ids ?? (await listIds(allProducts(db)));
  const products: StoredProduct[] = [];
  for (const chunk of chunksOf(sortedIds(wanted), PRODUCTS_AT_ONCE))
    products.push(...(await readChunk(db, chunk)));
  return products;
}

async function readChunk(db: Reader, ids: number[]): Promise<StoredProduct[]> {
  const wanted = anyOf(ids);
  const [rows, tags, finishes, photos, categories, specifications, documents] = await Promise.all([
    db.selectFrom("products").selectAll().where("id", "in", wanted).orderBy("id").execute(),
    db.selectFrom("productTags").selectAll().where("productId", "in", wanted).orderBy("position").execute(),
    db
      .selectFrom("productFinishes")
      .selectAll()
      .where("productId", "in", wanted)
      .orderBy("finishId")
      .execute(),
    db.selectFrom("productPhotos").selectAll().where("productId", "in", wanted).orderBy("position").execute(),
    db.selectFrom("productCategories").selectAll().where("productId", "in", wanted).execute(),
    db.selectFrom("productSpecifications").selectAll().where("productId", "in", wanted).execute(),
    db
      .selectFrom("productDocuments")
      .selectAll()
      .where("productId", "in", wanted)
      .orderBy("position")
      .execute(),
  ]);
  const categoriesOf = groupBy(categories, (row) => row.productId);
  const specificationsOf = groupBy(specifications, (row) => row.productId);
  const documentsOf = groupBy(documents, (row) => row.productId);
  const tagsOf = groupBy(tags, (row) => row.productId);
  const finishesOf = groupBy(finishes, (row) => row.productId);
  const photosOf = groupBy(photos, (row) => row.productId);
  const variantsOf = await variantsOfProducts(
    db,
    rows.flatMap(({ id, variantCount }) => (variantCount > 0 ? id : [])),
  );

  return rows.map((row) => {
    const { id, slug, version, createdAt, updatedAt } = row;
    const draft = Object.assign(toDraft(row), {
      tags: tagsOf(id).map((tag) => tag.name),
      finishIds: finishesOf(id).map((finish) => finish.finishId),
      photos: photosOf(id).map(({ fileId, finishId }) => ({ fileId, finishId })),
      variants: variantsOf(id),
      otherCategoryIds: sortedIds(categoriesOf(id).map((other) => other.categoryId)),
      specifications: sortedValues(specificationsOf(id)),
      documents: documentsOf(id).map(({ fileId, fileName, title }) => ({ fileId, fileName, title })),
    });
    return { id, slug, version, createdAt, updatedAt, draft };
  });
}

/** In the request's language, for showing. */
export async function readShownProducts(app: App, ids: number[]): Promise<StoredProduct[]> {
  const translations = await getTranslations(app);
  const stored = await readStoredProducts(app.db.read, ids);
  return stored.map((product) => ({ ...product, draft: translatedDraft(product.draft, translations) }));
}

export async function findStoredProduct(db: Reader, id: number): Promise<StoredProduct | null> {
  const [product] = await readStoredProducts(db, [id]);
  return product ?? null;
}

/** The first photo of each product. */
export async function coversOfProducts(
  db: Reader,
  ids: number[],
  finishIds: number[] = [],
): Promise<(productId: number, finishId?: number) => Picture | null> {
  const rows = await db
    .selectFrom("productPhotos")
    .innerJoin("files", "files.id", "fileId")
    .select(["productId", "finishId", "files.id", "width", "height", "widths"])
    .where("productId", "in", anyOf(ids))
    .where((eb) => eb("position", "=", 0).or("finishId", "in", anyOf(finishIds)))
    .orderBy("position")
    .execute();
  const pictures = picturesOf(rows);
  const photosOf = groupBy(
    rows.map(({ productId, finishId }, nth) => ({ productId, finishId, picture: pictures[nth] })),
    (photo) => photo.productId,
  );
  return (productId, finishId) => {
    const photos = photosOf(productId);
    return (photos.find((photo) => photo.finishId === finishId) ?? photos[0])?.picture ?? null;
  };
}
