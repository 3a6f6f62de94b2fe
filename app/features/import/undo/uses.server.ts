import type { Reader } from "@database/connection";
import { anyOf } from "@database/expressions";
import type { ProductDraft } from "~/features/catalogue/products/product";
import { allProducts } from "~/features/catalogue/products/queries.server";
import type { ChoiceSubject } from "./batch";

/** The products that are featured, named in a campaign or a project, or quoted. */
export async function readHeldIds(db: Reader): Promise<Set<number>> {
  const rows = await db
    .selectFrom("featuredProducts")
    .select("productId as id")
    .union(db.selectFrom("campaignProducts").select("productId as id"))
    .union(db.selectFrom("projectProducts").select("productId as id"))
    .union(
      db
        .selectFrom("quoteLines")
        .select("productId as id")
        .where("productId", "is not", null)
        .$narrowType<{ id: number }>(),
    )
    .execute();
  return new Set(rows.map(({ id }) => id));
}

/** The variants that are quoted. */
export async function readHeldVariantIds(db: Reader): Promise<Set<number | null>> {
  const rows = await db
    .selectFrom("quoteLines")
    .select("variantId")
    .where("variantId", "is not", null)
    .distinct()
    .execute();
  return new Set(rows.map(({ variantId }) => variantId));
}

export function choicesOf(draft: ProductDraft, subject: ChoiceSubject): (number | null)[] {
  switch (subject) {
    case "categories":
      return [draft.categoryId, ...draft.otherCategoryIds];
    case "finishes":
      return draft.finishIds;
    case "collections":
      return [draft.collectionId];
    case "specifications":
      return draft.specifications.map(({ specificationId }) => specificationId);
  }
}

/**
 * The choices that are used by a campaign, or by a product other than these. A product offers every
 * finish that its variants name.
 */
export async function readUses(
  db: Reader,
  subject: ChoiceSubject,
  exceptProducts: number[],
): Promise<Set<number | null>> {
  const except = anyOf(exceptProducts);
  const queries = {
    categories: allProducts(db)
      .select("categoryId as id")
      .where("products.id", "not in", except)
      .union(
        db.selectFrom("productCategories").select("categoryId as id").where("productId", "not in", except),
      )
      .union(db.selectFrom("campaignCategories").select("categoryId as id")),
    collections: allProducts(db)
      .select("collectionId as id")
      .where("products.id", "not in", except)
      .distinct(),
    specifications: db
      .selectFrom("productSpecifications")
      .select("specificationId as id")
      .where("productId", "not in", except)
      .distinct(),
    finishes: db
      .selectFrom("productFinishes")
      .select("finishId as id")
      .where("productId", "not in", except)
      .distinct(),
  };
  return new Set((await queries[subject].execute()).map(({ id }) => id));
}
