/** Whether a list's repeated names and price columns are read as variants. */
export const SHAPE_ANSWERS = ["yes", "no"] as const;

export interface ShapeChoices {
  variants?: (typeof SHAPE_ANSWERS)[number];
  /** The axis whose values the price columns' titles are. */
  priceAxis?: string;
}

/** How a maker's list holds variants. Under the answer "no", how it would be read. */
export interface ListShape extends Required<ShapeChoices> {
  /** The titles of the columns that tell a product's rows apart. */
  axes: string[];
  /** A value for each price column. */
  prices: string[];
}
