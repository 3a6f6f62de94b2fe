import type { Logo } from "./site";

const NARROWEST_WORDMARK = 1.6;

/** At a header's height such a logo has no room for a legible name, so the name is written beside it. */
export function isEmblem({ picture }: Logo): boolean {
  return picture.width < picture.height * NARROWEST_WORDMARK;
}
