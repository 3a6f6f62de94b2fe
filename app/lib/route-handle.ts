/** `untilChange` ends with a write, a campaign's start or end, a product that stops being new, or midnight. */
export type CacheLifetime = "untilChange" | "oneSecond";

/** What a route may export as its `handle`. */
export interface RouteHandle {
  /** Lets the page cache give one rendering to all visitors. The route may read no cookie. */
  cache?: CacheLifetime;
  /** The parameters that it reads. The cache renders it without any others. */
  query?: string[];
  /** It also reads those of a product list. */
  hasFilters?: boolean;
}
