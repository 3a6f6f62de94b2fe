export const PRINT_KINDS = ["catalogue", "priceList", "priceSheet"] as const;

/** What to print. The request's language is the document's. */
export interface PrintOrder {
  kind: (typeof PRINT_KINDS)[number];
  sections: "categories" | "collections";
  /** Each narrows the selection, unless it is null or empty. */
  categoryId: number | null;
  collectionId: number | null;
  productCodes: string[];
  withPrices: boolean;
  /** Adds a column of prices with this much off. */
  dealerPercent: number | null;
  /** For the site's download, which must agree with the site: its campaigns count, and its choice to show no prices. */
  isPublic?: boolean;
}

export const EVERYTHING: PrintOrder = {
  kind: "catalogue",
  sections: "categories",
  categoryId: null,
  collectionId: null,
  productCodes: [],
  withPrices: true,
  dealerPercent: null,
};

export interface PrintProgress {
  done: number;
  total: number;
}
