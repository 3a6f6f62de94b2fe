/** `finish` is a slug or an id. */
export function productPath(slug: string, finish?: string | number | null): string {
  return finish ? `/product/${slug}?finish=${finish}` : `/product/${slug}`;
}
