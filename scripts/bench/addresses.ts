const SORTS = ["name", "price-low", "price-high", "newest"];
export const SEARCHES = [
  "sandalye",
  "kavis masa",
  "sezlonglar",
  "sandayle",
  "ceviz",
  "kod",
  "otel berjer",
  "ışık",
];

/** Of `catalogueSite`. */
export const PLAIN_FILTERS = [
  "finish=ceviz",
  "category=masa-grubu&category=berjer-grubu",
  "in_stock=1&finish=siyah&finish=dogal",
  "category=sandalye-grubu&finish=dogal&in_stock=1",
];

export function filteredList(filters: string[], products: number, nth: number): string {
  return `/products?${pick(filters, nth)}&sort=${sortOf(nth)}&page=${pageAmong(products * 0.03, nth)}`;
}

export function sortOf(nth: number): string {
  return pick(SORTS, Math.floor(nth / 8));
}

export function pageAmong(products: number, nth: number): number {
  return 1 + ((nth * 7919) % Math.floor(products / 24));
}

export function pick<Item>(items: Item[], nth: number): Item {
  return items[nth % items.length] as Item;
}
