import { insertRows } from "@database/bulk";
import type { Writer } from "@database/connection";
import { anyOf } from "@database/expressions";
import { foldText } from "~/lib/turkish-text";
import type { ProductDraft, StoredProduct } from "./product";

interface Written {
  id: number;
  draft: ProductDraft;
  existing?: StoredProduct;
}

/** Writes the fields that have tables of their own, but for variants. */
export async function writeLists(tx: Writer, products: Written[]): Promise<void> {
  const rewritten = async (
    table: `product${"Tags" | "Photos" | "Finishes" | "Categories" | "Specifications" | "Documents"}`,
    ...fields: (keyof ProductDraft)[]
  ): Promise<Written[]> => {
    const changed = changedIn(products, fields);
    const storedIds = changed.flatMap(({ existing }) => existing?.id ?? []);
    if (storedIds.length > 0) await tx.deleteFrom(table).where("productId", "in", anyOf(storedIds)).execute();
    return changed;
  };

  const tags = (await rewritten("productTags", "tags")).flatMap(({ id: productId, draft }) =>
    draft.tags.map((name, position) => ({ productId, position, name, nameKey: foldText(name) })),
  );
  const photos = (await rewritten("productPhotos", "photos", "finishIds")).flatMap(
    ({ id: productId, draft }) =>
      draft.photos.map(({ fileId, finishId }, position) => ({ productId, position, fileId, finishId })),
  );
  const finishes = (await rewritten("productFinishes", "photos", "finishIds")).flatMap(
    ({ id: productId, draft }) => {
      // A product that is pictured in a finish is offered in it.
      const offered = new Set([...draft.finishIds, ...draft.photos.flatMap((photo) => photo.finishId ?? [])]);
      return [...offered].map((finishId) => ({ productId, finishId }));
    },
  );
  const categories = (await rewritten("productCategories", "otherCategoryIds")).flatMap(
    ({ id: productId, draft }) => draft.otherCategoryIds.map((categoryId) => ({ productId, categoryId })),
  );
  const values = (await rewritten("productSpecifications", "specifications")).flatMap(
    ({ id: productId, draft }) =>
      draft.specifications.map(({ specificationId, value }) => ({ productId, specificationId, value })),
  );
  const documents = (await rewritten("productDocuments", "documents")).flatMap(({ id: productId, draft }) =>
    draft.documents.map(({ fileId, fileName, title }, position) => ({
      productId,
      position,
      fileId,
      fileName,
      nameKey: foldText(fileName),
      title,
    })),
  );
  insertRows(tx, "productTags", tags);
  insertRows(tx, "productPhotos", photos);
  insertRows(tx, "productFinishes", finishes);
  insertRows(tx, "productCategories", categories);
  insertRows(tx, "productSpecifications", values);
  insertRows(tx, "productDocuments", documents);
}

/** The new products, and those in which one of these fields may differ from what is stored. */
export function changedIn<Product extends Written>(
  products: Product[],
  fields: readonly (keyof ProductDraft)[],
): Product[] {
  return products.filter(
    ({ draft, existing }) =>
      !existing ||
      fields.some(
        (field) =>
          draft[field] !== existing.draft[field] &&
          JSON.stringify(draft[field]) !== JSON.stringify(existing.draft[field]),
      ),
  );
}
