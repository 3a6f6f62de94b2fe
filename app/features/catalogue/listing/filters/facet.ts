import type { Filter } from "~/features/catalogue/listing/list-state";
import type { ProductSet } from "~/features/catalogue/search/product-set";

export const RANGE_ENDS = ["min", "max"] as const;
export const MAX_RANGE_TEXT = 20;

export interface FilterOption {
  name: string;
  value: string;
  label: string;
  total: number;
  swatch?: string;
  photo?: string | null;
  /** How many levels a category is under the list's first. */
  depth?: number;
}

/** Its parameters are `name.min` and `name.max`. */
export interface FilterRange {
  name: string;
  label: string;
  unit: string;
  /** The least and the greatest value in the list; blank if it has none. */
  bounds: [string, string];
}

/** What a list shows of a facet. */
export interface FilterGroup {
  key: string;
  title: string;
  options: FilterOption[];
  ranges?: FilterRange[];
  /** Absent when there is nothing to unfold. A `cut` group shows its first options. */
  fold?: "closed" | "cut" | "open";
  /** Of an open group that is too long for one page. */
  paging?: { page: number; pageCount: number };
}

/** A chosen filter in words, with the parameter that removing it takes away. */
export interface FilterChip {
  label: string;
  filter: Filter;
}

/** Typed into a range, and not a number. */
export interface RangeProblem {
  name: string;
  message: string;
}

interface Chosen {
  key: string;
  title: string;
  /** Its own part of the address, tidied. */
  filters: Filter[];
  /** Null while it narrows nothing. */
  set: ProductSet | null;
  chips?: FilterChip[];
  problems?: RangeProblem[];
}

export interface OptionFacet extends Chosen {
  /** Counted one at a time, so that a folded group can stop early. */
  options: (among: ProductSet) => Iterable<FilterOption>;
  chosenOptions: (among: ProductSet) => FilterOption[];
  /** How many options it has in the whole catalogue. Without it the group is never folded. */
  size?: number;
  /** Every chosen option must hold. Otherwise they are alternatives. */
  needsAll?: boolean;
}

export interface RangeFacet extends Chosen {
  /** Whether a range could tell these products apart. */
  isTelling: (among: ProductSet) => boolean;
  /** Those that could, and the chosen ones. Unless it is open, only the chosen ones have exact bounds. */
  ranges: (among: ProductSet, isOpen: boolean) => FilterRange[];
}

/** One way to narrow a list. */
export type Facet = OptionFacet | RangeFacet;

/** The two ways in which a facet lists its items. */
export function optionsOf<Item>(
  items: Iterable<Item>,
  chosen: Item[],
  toOption: (item: Item, among: ProductSet) => FilterOption,
): Pick<OptionFacet, "options" | "chosenOptions"> {
  return {
    *options(among) {
      for (const item of items) yield toOption(item, among);
    },
    chosenOptions: (among) => chosen.map((item) => toOption(item, among)),
  };
}
