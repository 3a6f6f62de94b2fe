import type { ProductCardData } from "~/features/catalogue/listing/cards.server";

export const MAX_COMPARED = 4;

/** One of the things that a cell lists. A finish has a swatch. */
export interface Item {
  text: string;
  swatch?: string;
  photo?: string | null;
}

export interface ComparedRow {
  label: string;
  /** One for each product. `more` counts the items that are left out. */
  cells: { items: Item[]; more: number }[];
  differs: boolean;
}

export interface Suggestion extends Pick<ProductCardData, "slug" | "name" | "cover"> {
  note: string;
}

export interface Comparison {
  products: ProductCardData[];
  /** Those that the address names beyond the ones shown. Each takes the place of one that is removed. */
  waiting: { slug: string }[];
  notes: string[];
  rows: ComparedRow[];
  suggestions: Suggestion[];
}
