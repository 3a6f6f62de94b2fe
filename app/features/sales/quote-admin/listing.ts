import type { Finish } from "~/features/catalogue/finishes/finish";
import type { ProductPhoto } from "~/features/catalogue/products/product";
import { parseId } from "~/lib/ids";
import type { Picture } from "~/lib/picture";
import type { TypedLine } from "./typed-lines";

export interface ListedVariant {
  /** Null for the only one of a product without variants. */
  id: number | null;
  code: string;
  options: string[];
  active: boolean;
  photoId: string | null;
  dimensions: string;
  finishIds: number[];
  /** Today's unit price from each quantity upwards, ascending. Empty when the catalogue has no price. */
  steps: [from: number, kurus: number][];
  /** Sent to a Yönetici alone. */
  costKurus?: number;
}

export type ListedFinish = Pick<Finish, "id" | "group" | "name">;

/** What the editor knows of a product. It travels once, however many lines the product has. */
export interface Listing {
  id: number;
  minQuantity: number;
  axes: string[];
  variants: ListedVariant[];
  finishes: ListedFinish[];
  photos: ProductPhoto[];
  pictures: Picture[];
}

/** By product id. */
export type Listings = Partial<Record<number, Listing>>;

/** Undefined when the line's variant is gone, or the product has gained variants since the line was made. */
export function variantOf(
  listing: Listing | undefined,
  line: Pick<TypedLine, "variant_id" | "variant">,
): ListedVariant | undefined {
  const variantId = parseId(line.variant_id);
  if (variantId === null && line.variant !== "") return undefined;
  return listing?.variants.find(({ id }) => id === variantId);
}

export function listedPrice({ steps }: ListedVariant, productQuantity: number): number | null {
  return (steps.findLast(([from]) => from <= productQuantity) ?? steps[0])?.[1] ?? null;
}
