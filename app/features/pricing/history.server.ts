import { sql } from "kysely";
import { anyOf } from "@database/expressions";
import type { Change } from "~/platform/changes.server";

/** Appends the stored prices of products to their history, unless they are those last recorded. */
export async function recordPrices({ tx, at }: Change, productIds: number[]): Promise<void> {
  await sql`
    insert into priceHistory (productId, at, priceKurus, discountPriceKurus)
    select id, ${at}, priceKurus, discountPriceKurus from products
    where id in ${anyOf(productIds)} and (priceKurus, discountPriceKurus) is not (
      select priceKurus, discountPriceKurus from priceHistory where productId = products.id order by id desc limit 1
    )`.execute(tx);
}
