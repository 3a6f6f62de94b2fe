import type { Reader } from "@database/connection";
import { finishLabel } from "~/features/catalogue/finishes/finish";
import { listFinishes } from "~/features/catalogue/finishes/queries.server";
import { readStoredProducts } from "~/features/catalogue/products/stored.server";
import { variantLabel } from "~/features/catalogue/products/variant";
import { readDiscounts } from "~/features/pricing/prices/discounts.server";
import { publicPrice } from "~/features/pricing/prices/price";
import { catalogueSetting } from "~/features/settings/settings.server";
import type { QuoteLine } from "./quote";

export interface ProductPick {
  productId: number;
  variantId: number | null;
  /** At most one from each group. */
  finishIds: number[];
  quantity: number;
  note: string;
}

/**
 * Turns picks into lines at today's prices, with the photo of what was chosen. The function that it returns gives null
 * for a deleted product, and no price where the variant is missing or withdrawn. Its `productQuantity`, from
 * `quantitiesOf`, decides the quantity break. Only the seller gets a hidden price or an inactive variant.
 */
export async function catalogueLines(
  db: Reader,
  productIds: number[],
  audience: "buyer" | "seller",
  now: number,
): Promise<(pick: ProductPick, productQuantity: number) => QuoteLine | null> {
  const products = new Map((await readStoredProducts(db, productIds)).map(({ id, draft }) => [id, draft]));
  const library = await listFinishes(db);
  const discounts = await readDiscounts(db);
  const defaults = (await catalogueSetting.read(db)).value;

  return ({ productId, variantId, finishIds, quantity, note }, productQuantity) => {
    const product = products.get(productId);
    if (!product) return null;
    const variant = product.variants.find(
      ({ id, active }) => id === variantId && (active || audience === "seller"),
    );
    const finishes = library.filter(({ id }) => finishIds.includes(id) && product.finishIds.includes(id));
    const pictured = product.photos.find(({ finishId }) => finishes.some(({ id }) => id === finishId));
    const isShown = audience === "seller" && (variant ?? product).priceKurus > 0;
    const priced = { ...product, id: productId, priceHidden: product.priceHidden && !isShown };
    const isChosen = variant !== undefined || (product.variants.length === 0 && variantId === null);
    const price = isChosen
      ? publicPrice(priced, discounts, now, { variant, quantity: productQuantity })
      : null;
    return {
      productId,
      variantId: variant?.id ?? null,
      code: (variant ?? product).code,
      name: product.name,
      variant: variant ? variantLabel(product.axes, variant.options) : "",
      finish: finishes.map(finishLabel).join(" · "),
      photoId: variant?.photoId ?? (pictured ?? product.photos[0])?.fileId ?? null,
      note,
      quantity,
      unitKurus: price?.netKurus ?? null,
      discountBasisPoints: 0,
      vatPercent: product.vatPercent ?? defaults.vatPercent,
    };
  };
}
