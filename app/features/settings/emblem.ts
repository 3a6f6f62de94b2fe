import type { Logo } from "./site";

const MIN_WORDMARK_RATIO = 1.6;

/** True for a logo too narrow to hold a legible name, so the name is shown beside it. */
export function isEmblem({ picture }: Logo): boolean {
  return picture.width < picture.height * MIN_WORDMARK_RATIO;
}
