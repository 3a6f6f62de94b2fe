import type { ProductCardData } from "./cards.server";
import { productPath } from "./product-path";

/** Where a card leads: to the product, with what was sought already chosen. */
export function cardPath({ slug, choice = "" }: ProductCardData): string {
  return productPath(slug) + choice;
}
