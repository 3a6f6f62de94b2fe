import { href } from "~/lib/href";

/** A style gives it a ground, which a logo needs on a tab of any colour. */
export function faviconPath(imageId: string, style?: "full" | "dark"): string {
  return href("/favicons/:file", { file: `${style ? `${imageId}-${style}` : imageId}.png` });
}
