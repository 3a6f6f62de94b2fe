import { href } from "~/lib/href";

/** `finish` is a slug or an id. */
export function productPath(slug: string, finish?: string | number | null): string {
  return href("/product/:slug", { slug }) + (finish ? `?finish=${finish}` : "");
}
