/** The query of a product page with this variant's code and these finishes chosen. Empty when nothing is. */
export function choiceQuery(variant: string | null | undefined, finishes: { slug: string }[]): string {
  const pairs = finishes.map(({ slug }) => `finish=${slug}`);
  if (variant) pairs.unshift(`variant=${encodeURIComponent(variant)}`);
  return pairs.length > 0 ? `?${pairs.join("&")}` : "";
}
