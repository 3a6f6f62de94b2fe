import type { CategoryNode, CategoryTree } from "./tree";

type Top = CategoryLink & { id: number };

export interface CategoryLink {
  name: string;
  slug: string;
}

export interface Outline extends CategoryLink {
  children?: Outline[];
  /** How many more children it has than are given. */
  more?: number;
}

export function linkOf({ name, slug }: CategoryLink): CategoryLink {
  return { name, slug };
}

/**
 * `tops` with the public categories under them, in at most `room` further links. The children share the room
 * evenly, and the grandchildren are given only if all of them fit.
 */
export function outlineOf(tree: CategoryTree, tops: Top[], room: number): Outline[] {
  const under = ({ id }: Top): CategoryNode[] => tree.childrenOf(id).filter(({ active }) => active);
  const sizes = tops.map((top) => under(top).length);
  const linksWith = (share: number): number => sizes.reduce((sum, size) => sum + Math.min(size, share), 0);
  let share = room;
  while (linksWith(share) > room) share--;
  const children = tops.flatMap(under);
  const levels = children.length + children.flatMap(under).length <= room ? 2 : 1;

  const outline = (node: Top, depth: number): Outline => {
    const all = depth < levels ? under(node) : [];
    const entry: Outline = linkOf(node);
    // Left out where they do not apply, as the header's outline is sent with every page.
    if (all.length > 0) entry.children = all.slice(0, share).map((child) => outline(child, depth + 1));
    if (all.length > share) entry.more = all.length - share;
    return entry;
  };
  return tops.map((top) => outline(top, 0));
}
