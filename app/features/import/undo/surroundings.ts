import type { SpecificationKind } from "~/features/catalogue/specifications/specification";
import type { Currency } from "~/lib/currency";

/** Checks whether an old value is still usable: what it refers to may have been deleted, or its code taken. */
export interface Surroundings {
  hasCategory: (id: number) => boolean;
  hasFinish: (id: number) => boolean;
  hasCollection: (id: number) => boolean;
  /** Undefined for a deleted specification. */
  kindOf: (id: number) => SpecificationKind | undefined;
  hasFile: (id: string) => boolean;
  hasRate: (currency: Currency) => boolean;
  /** Of other products and their variants. */
  isCodeFree: (code: string, productId: number) => boolean;
  isVariantHeld: (id: number) => boolean;
}
