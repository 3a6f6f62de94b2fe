import { href } from "~/lib/href";

export function faviconPath(imageId: string): string {
  return href("/favicons/:file", { file: `${imageId}.png` });
}
