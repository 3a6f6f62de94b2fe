export interface StatisticsTables {
  /** `key` is blank for a day's views, and otherwise a source, a product's id or a search that found nothing. */
  visitCounts: { kind: "views" | "source" | "product" | "search"; day: string; key: string; total: number };
  /** `phrase` is `typed` as folded words. */
  searchSynonyms: { phrase: string; typed: string; meaning: string };
}
