/** `untilChange` ends with a write, a campaign's start or end, a product that stops being new, or midnight. */
export type CacheLifetime = "untilChange" | "oneSecond";

/** What a route may export as its `handle`. */
export interface RouteHandle {
  /** Lets the page cache give one rendering to all visitors who have no basket, favourites or toast. */
  cache?: CacheLifetime;
}
