import { href } from "~/lib/href";

export function productPath(slug: string): string {
  return href("/product/:slug", { slug });
}
