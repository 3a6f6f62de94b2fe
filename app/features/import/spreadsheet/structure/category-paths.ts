import type { CategoryTree } from "~/features/catalogue/category-tree/tree";
import { foldText } from "~/lib/turkish-text";

const SEPARATOR = /(?<!\\)>/;

/** As in `Dış Mekân > Sandalyeler`. A `>` in a name gets a backslash. */
export function joinPath(names: string[]): string {
  return names.map((name) => name.replaceAll(">", "\\>")).join(" > ");
}

export function splitPath(text: string): string[] {
  return text.split(SEPARATOR).flatMap((name) => name.trim().replaceAll("\\>", ">") || []);
}

/** A path that starts at the top level even if it has one name, which a bare name need not. */
export function fromTop(names: string[]): string {
  return `> ${joinPath(names)}`;
}

export function isBareName(text: string): boolean {
  return !SEPARATOR.test(text);
}

interface StoredPath {
  id: number;
  name: string;
  path: string;
  isTopLevel: boolean;
}

/** The stored categories, by folded path. */
export type CategoryPaths = Map<string, StoredPath>;

export function pathsOf(tree: CategoryTree): CategoryPaths {
  return new Map(
    tree.all.map(({ id, name, parentId }) => {
      const path = joinPath(tree.pathOf(id).map((node) => node.name));
      return [foldText(path), { id, name, path, isTopLevel: parentId === null }];
    }),
  );
}
