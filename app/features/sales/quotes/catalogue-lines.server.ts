import type { Reader } from "@database/connection";
import { anyOf } from "@database/expressions";
import { finishesOfProducts } from "~/features/catalogue/finishes/queries.server";
import { allProducts } from "~/features/catalogue/products/queries.server";
import { readDiscounts } from "~/features/pricing/prices/discounts.server";
import { PRICE_COLUMNS } from "~/features/pricing/prices/past.server";
import { publicPrice } from "~/features/pricing/prices/price";
import { catalogueSetting } from "~/features/settings/settings.server";
import { groupBy } from "~/lib/collections";
import type { QuoteLine } from "./quote";

export interface ProductPick {
  productId: number;
  finishId: number | null;
  quantity: number;
  note: string;
}

/**
 * Turns picks into lines at today's prices, with the photo of the chosen finish. The function that it returns gives
 * null for a deleted product. Only the seller gets a hidden price.
 */
export async function catalogueLines(
  db: Reader,
  productIds: number[],
  audience: "buyer" | "seller",
  now: number,
): Promise<(pick: ProductPick) => QuoteLine | null> {
  const rows = await allProducts(db, productIds)
    .select([...PRICE_COLUMNS, "code", "name", "vatPercent"])
    .execute();
  const products = new Map(rows.map((row) => [row.id, row]));
  const photosOf = groupBy(
    await db
      .selectFrom("productPhotos")
      .selectAll()
      .where("productId", "in", anyOf(productIds))
      .orderBy("position")
      .execute(),
    (photo) => photo.productId,
  );
  const finishesOf = await finishesOfProducts(db, productIds);
  const discounts = await readDiscounts(db);
  const defaults = (await catalogueSetting.read(db)).value;

  return ({ productId, finishId, quantity, note }) => {
    const product = products.get(productId);
    if (!product) return null;
    const photos = photosOf(productId);
    const isPriced = audience === "seller" && product.priceKurus > 0;
    const price = publicPrice(isPriced ? { ...product, priceHidden: false } : product, discounts, now);
    return {
      productId,
      code: product.code,
      name: product.name,
      finish: finishesOf(productId).find(({ id }) => id === finishId)?.name ?? "",
      photoId:
        (photos.find((photo) => finishId !== null && photo.finishId === finishId) ?? photos[0])?.fileId ??
        null,
      note,
      quantity,
      unitKurus: price?.netKurus ?? null,
      discountBasisPoints: 0,
      vatPercent: product.vatPercent ?? defaults.vatPercent,
    };
  };
}
