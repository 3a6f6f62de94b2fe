import { sql } from "kysely";
import { hasRows } from "@database/expressions";
import { keysWith } from "~/features/catalogue/products/fields";
import { BLANK_DRAFT } from "~/features/catalogue/products/product";
import { allProducts } from "~/features/catalogue/products/queries.server";
import { toRow } from "~/features/catalogue/products/row.server";
import { cachedUntilChange } from "~/platform/cache.server";

/** Fewer say nothing about what their owner fills in. */
const ENOUGH_PRODUCTS = 10;

const GROUPS = {
  terms: ["vatPercent", "minQuantity", "leadTimeDays"],
  build: keysWith("section"),
} as const;

/** Which groups of the form's fields are blank in every product. The form folds those. */
export type UnusedFields = Record<keyof typeof GROUPS, boolean>;

export const getUnusedFields = cachedUntilChange(async ({ db }): Promise<UnusedFields> => {
  const blank = toRow(BLANK_DRAFT);
  const hasEnough = await hasRows(
    allProducts(db.read)
      .limit(1)
      .offset(ENOUGH_PRODUCTS - 1),
  );
  const isUnused = async (keys: readonly (keyof typeof blank)[]): Promise<boolean> => {
    const isFilled = sql.join(
      keys.map((key) => sql`${sql.ref(key)} is not ${blank[key]}`),
      sql` or `,
    );
    return hasEnough && !(await hasRows(allProducts(db.read).where(sql<boolean>`(${isFilled})`)));
  };
  return { terms: await isUnused(GROUPS.terms), build: await isUnused(GROUPS.build) };
});
