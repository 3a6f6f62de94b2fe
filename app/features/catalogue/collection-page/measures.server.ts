import type { Reader } from "@database/connection";
import { dimensionsText } from "~/features/catalogue/products/dimensions";
import { allProducts } from "~/features/catalogue/products/queries.server";

/** A product with variants has none here, since each variant may have its own. A line breaks only between sides. */
export async function readMeasures(db: Reader, ids: number[]): Promise<Map<number, string>> {
  const rows = await allProducts(db, ids)
    .select(["id", "widthCm", "depthCm", "heightCm"])
    .where("variantCount", "=", 0)
    .execute();
  return new Map(rows.map((row) => [row.id, dimensionsText(row).replace(/(?<!×) (?!×)/g, "\u00a0")]));
}
