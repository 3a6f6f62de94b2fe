import { sql } from "kysely";
import type { App } from "~/platform/app.server";
import { cachedBy, cachedUntilChange, forAllLanguages } from "~/platform/cache.server";
import { hashOf } from "~/platform/tokens.server";
import { allProducts } from "./queries.server";

// Every write to a product raises its version, and ids are never reused.
const getCatalogueStamp = forAllLanguages(
  cachedUntilChange(async ({ db: { read: db } }) => {
    const row = await allProducts(db)
      .select([
        sql`concat_ws(' ', count(*), sum(id), sum(version))`.as("products"),
        sql`(select json_group_array(json_array(id, parentId)) from categories)`.as("categories"),
        sql`(select json_group_array(json_array(id, groupName)) from finishes)`.as("finishes"),
      ])
      .executeTakeFirstOrThrow();
    return hashOf(JSON.stringify(row));
  }),
);

/** Caches a read until a product changes, or the nesting of the categories, or the grouping of the finishes. */
export function cachedUntilProductsChange<Value>(
  read: (app: App) => Promise<Value>,
): (app: App) => Promise<Value> {
  return cachedBy(getCatalogueStamp, read);
}
