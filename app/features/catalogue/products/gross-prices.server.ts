import type { Reader } from "@database/connection";
import type { Tables } from "@database/tables";
import { addVat } from "~/lib/money";

export type GrossPrice = Omit<Tables["grossPrices"], "productId">;

/** The price with KDV: as the owner's list gave it, where adding the rate would miss that by a kuruş. */
export function grossOf(netKurus: number, vatPercent: number, stated: GrossPrice[]): number {
  const price = stated.find((each) => each.netKurus === netKurus && each.vatPercent === vatPercent);
  return price?.grossKurus ?? addVat(netKurus, vatPercent);
}

/** Without an id, of all products. */
export function readGrossPrices(db: Reader, productId?: number): Promise<Tables["grossPrices"][]> {
  return db
    .selectFrom("grossPrices")
    .selectAll()
    .$if(productId !== undefined, (query) => query.where("productId", "=", productId ?? 0))
    .execute();
}
