import { href } from "~/lib/href";

export function comparePath(products: { slug: string }[]): string {
  return `${href("/compare")}?products=${products.map(({ slug }) => slug).join()}`;
}
