import type { Reader } from "@database/connection";
import { anyOf } from "@database/expressions";
import { sampleCatalogue } from "@database/sample/catalogue";
import { addCategory } from "~/features/catalogue/categories/writes.server";
import { readCategoryTree } from "~/features/catalogue/category-tree/queries.server";
import { writeFeatured } from "~/features/catalogue/featured/commands.server";
import {
  allProducts,
  listIds,
  listNames,
  sampleProducts,
  type ProductQuery,
} from "~/features/catalogue/products/queries.server";
import { backdateProducts, removeProducts } from "~/features/catalogue/products/writes.server";
import { describeProblem } from "~/features/import/spreadsheet/columns";
import type { PreparedImport } from "~/features/import/spreadsheet/import.server";
import { DAY } from "~/lib/dates";
import type { Change } from "~/platform/changes.server";
import type { SampleFiles } from "~/platform/sample-part.server";
import { prepareDocuments } from "./documents.server";
import { prepareStructure } from "./structure.server";
import { prepareVariants } from "./variants.server";

/** The sample products are loaded through the normal import. */
export async function prepareCatalogue(
  files: SampleFiles,
  products: PreparedImport,
): Promise<(change: Change) => Promise<void>> {
  const categories = await Promise.all(
    sampleCatalogue.categories.map(async ({ photo, ...category }) => ({
      ...category,
      imageId: await files.photo(photo),
    })),
  );
  const addVariants = await prepareVariants(files);
  const addStructure = await prepareStructure(files);
  const addDocuments = await prepareDocuments(files);
  return async (change) => {
    const ids = new Map<string | undefined, number>();
    for (const { parent, ...category } of categories)
      ids.set(category.name, await addCategory(change, { ...category, parentId: ids.get(parent) ?? null }));
    const { problems } = (await products.apply(change)).report;
    if (problems.length > 0)
      throw new Error(`The sample products are invalid:\n${problems.map(describeProblem).join("\n")}`);
    await addVariants(change);
    await addStructure(change);
    await addDocuments(change);

    const { tx, at } = change;
    const rows = await listNames(allProducts(tx));
    await writeFeatured(
      change,
      sampleCatalogue.featuredCodes.flatMap((code) => rows.find((row) => row.code === code)?.id ?? []),
    );
    const older = allProducts(tx).where("code", "not in", sampleCatalogue.newCodes);
    await backdateProducts(tx, await listIds(older), at - 90 * DAY);
  };
}

/** Sample products with a real review. They are kept, because deleting them would delete the review. */
export function reviewedSamples(db: Reader): ProductQuery {
  const reviewed = db.selectFrom("reviews").select("productId").where("reviews.isSample", "=", 0);
  return sampleProducts(db).where("id", "in", reviewed);
}

/** Keeps the sample categories and finishes that a remaining product, campaign or category uses. */
export async function removeCatalogue({ tx }: Change): Promise<void> {
  const unreviewed = sampleProducts(tx).where("id", "not in", reviewedSamples(tx).select("id"));
  await removeProducts(tx, await listIds(unreviewed));
  const used = await allProducts(tx)
    .select("categoryId")
    .union(tx.selectFrom("productCategories").select("categoryId"))
    .union(tx.selectFrom("campaignCategories").select("categoryId"))
    .union(tx.selectFrom("categories").select("id as categoryId").where("isSample", "=", 0))
    .execute();
  const tree = await readCategoryTree(tx);
  const kept = used.flatMap(({ categoryId }) => tree.pathOf(categoryId).map(({ id }) => id));
  await tx.deleteFrom("categories").where("id", "not in", anyOf(kept)).execute();
  await tx
    .deleteFrom("finishes")
    .where("isSample", "=", 1)
    .where("id", "not in", tx.selectFrom("productFinishes").select("finishId"))
    .execute();
}
