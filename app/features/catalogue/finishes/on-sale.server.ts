import { sql } from "kysely";
import { cachedUntilProductsChange } from "~/features/catalogue/products/cache.server";
import { groupsOf } from "~/lib/collections";
import { forAllLanguages } from "~/platform/cache.server";
import { finishesIn, type Finish } from "./finish";

/** For each product that has a narrowed variant, the distinct `finishIds` of its active variants. */
export const getNarrowings = forAllLanguages(
  cachedUntilProductsChange(async ({ db: { read: db } }): Promise<Map<number, number[][]>> => {
    const narrowed = db
      .selectFrom("variants")
      .select("productId")
      .where("id", "in", db.selectFrom("variantFinishes").select("variantId"));
    const named = sql<string>`(select json_group_array(finishId) from variantFinishes where variantId = variants.id)`;
    const rows = await db
      .selectFrom("variants")
      .select(["productId", named.as("finishIds")])
      .distinct()
      .where("productId", "in", narrowed)
      .where("active", "=", 1)
      .execute();
    return new Map(
      groupsOf(rows, (row) => row.productId).map((own) => [
        own[0].productId,
        own.map(({ finishIds }) => JSON.parse(finishIds) as number[]),
      ]),
    );
  }),
);

/** Without those of a product's finishes that no active variant comes in. */
export function finishesOnSale(finishes: Finish[], narrowings: number[][] | undefined): Finish[] {
  if (!narrowings) return finishes;
  const named = new Set(narrowings.flat());
  if (finishes.every(({ id }) => named.has(id))) return finishes;
  const sold = new Set(narrowings.flatMap((finishIds) => finishesIn(finishes, finishIds)));
  return finishes.filter((finish) => sold.has(finish));
}
