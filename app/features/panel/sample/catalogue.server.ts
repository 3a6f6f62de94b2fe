import type { Reader } from "@database/connection";
import { sampleCatalogue } from "@database/sample/catalogue";
import { addCategory } from "~/features/catalogue/categories/writes.server";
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
  return async (change) => {
    for (const category of categories) await addCategory(change, category);
    const { problems } = (await products.apply(change)).report;
    if (problems.length > 0)
      throw new Error(`The sample products are invalid:\n${problems.map(describeProblem).join("\n")}`);
    await addVariants(change);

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

/** Keeps the sample categories and finishes that a remaining product or campaign uses. */
export async function removeCatalogue({ tx }: Change): Promise<void> {
  const unreviewed = sampleProducts(tx).where("id", "not in", reviewedSamples(tx).select("id"));
  await removeProducts(tx, await listIds(unreviewed));
  const usedCategories = allProducts(tx).select("categoryId").where("categoryId", "is not", null);
  await tx
    .deleteFrom("categories")
    .where("isSample", "=", 1)
    .where("id", "not in", usedCategories)
    .where("id", "not in", tx.selectFrom("campaignCategories").select("categoryId"))
    .execute();
  await tx
    .deleteFrom("finishes")
    .where("isSample", "=", 1)
    .where("id", "not in", tx.selectFrom("productFinishes").select("finishId"))
    .execute();
}
