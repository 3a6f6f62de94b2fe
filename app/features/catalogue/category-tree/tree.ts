import { groupBy } from "~/lib/collections";

export const MAX_DEPTH = 3;

export interface CategoryNode {
  id: number;
  parentId: number | null;
  name: string;
  slug: string;
  active: boolean;
}

export interface CategoryTree {
  /** Each category, followed by those under it. */
  all: CategoryNode[];
  find(id: number | null): CategoryNode | undefined;
  /** Null gives the top level. */
  childrenOf(id: number | null): CategoryNode[];
  /** From the top level down to the category itself. Empty for an unknown id. */
  pathOf(id: number | null): CategoryNode[];
  /** The category's id and those of all under it. */
  familyOf(id: number): number[];
  /** How many levels the category and those under it take up. */
  levelsOf(id: number): number;
  /** Visitors see a category only if it and all above it are active. */
  isPublic(id: number | null): boolean;
}

/** Siblings keep the order of `nodes`. */
export function treeOf(nodes: CategoryNode[]): CategoryTree {
  const byId = new Map<number | null, CategoryNode>(nodes.map((node) => [node.id, node]));
  const under = groupBy(nodes, ({ parentId }) => parentId ?? 0);
  const below = (id: number): CategoryNode[] => under(id).flatMap((child) => [child, ...below(child.id)]);
  const pathOf = (id: number | null): CategoryNode[] => {
    const node = byId.get(id);
    return node ? [...pathOf(node.parentId), node] : [];
  };
  const levelsOf = (id: number): number => 1 + Math.max(0, ...under(id).map((child) => levelsOf(child.id)));
  return {
    all: below(0),
    find: (id) => byId.get(id),
    childrenOf: (id) => under(id ?? 0),
    pathOf,
    levelsOf,
    familyOf: (id) => [id, ...below(id).map((node) => node.id)],
    isPublic: (id) => byId.has(id) && pathOf(id).every(({ active }) => active),
  };
}

/** As a sheet and the panel write it: "Dış Mekân > Sandalyeler". */
export function pathText(path: { name: string }[]): string {
  return path.map(({ name }) => name).join(" > ");
}
