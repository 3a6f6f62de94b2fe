/** The query of a product page with this variant's code and these finishes chosen. Empty when nothing is. */
export function choiceQuery(variant: string | null | undefined, finishes: { slug: string }[]): string {
  const query = new URLSearchParams(variant ? { variant } : {});
  for (const { slug } of finishes) query.append("finish", slug);
  const text = query.toString();
  return text && `?${text}`;
}
