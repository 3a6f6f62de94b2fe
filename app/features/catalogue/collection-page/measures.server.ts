import type { Reader } from "@database/connection";
import { allProducts } from "~/features/catalogue/products/queries.server";
import { formatNumber } from "~/lib/numbers";
import { t } from "~/locales/translate";

const MEASURES = ["widthCm", "depthCm", "heightCm"] as const;

/** "G 42 × D 52 × Y 89 cm". A product with variants has none here, since each variant may have its own. */
export async function readMeasures(db: Reader, ids: number[]): Promise<Map<number, string>> {
  const rows = await allProducts(db, ids)
    .select(["id", ...MEASURES])
    .where("variantCount", "=", 0)
    .execute();
  return new Map(
    rows.map((row) => {
      const known = MEASURES.flatMap((key) => {
        const value = row[key];
        return value === null ? [] : `${t(`specs.${key}`).charAt(0)}\u00a0${formatNumber(value)}`;
      });
      return [row.id, known.length > 0 ? `${known.join(" × ")}\u00a0${t("units.cm")}` : ""];
    }),
  );
}
