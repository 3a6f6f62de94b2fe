import type { Reader } from "@database/connection";
import type { CategoryTree } from "~/features/catalogue/category-tree/tree";
import type { Collection } from "~/features/catalogue/collections/collection";
import { groupBy } from "~/lib/collections";
import { foldText } from "~/lib/turkish-text";

/** Gives a path's names as they are today. `isBare`: one name, which may be a category's at any level. */
export type PathFollower = (names: string[], isBare: boolean) => string[];

/** A present name always wins. Of two that once had it, the later does. */
export async function readPathFollower(db: Reader, tree: CategoryTree): Promise<PathFollower> {
  const formerlyNamed = groupBy(
    await db.selectFrom("formerCategories").selectAll().orderBy("id", "desc").execute(),
    ({ name }) => foldText(name),
  );
  return (names, isBare) => {
    let id: number | null = null;
    let known = 0;
    for (const name of names) {
      const key = foldText(name);
      const parentId: number | null = id;
      const formers = formerlyNamed(key);
      const isOnlyOne = isBare && formers.every(({ categoryId }) => categoryId === formers[0]?.categoryId);
      const next: number | undefined =
        tree.childrenOf(parentId).find((child) => foldText(child.name) === key)?.id ??
        formers.find((former) => isOnlyOne || former.parentId === parentId)?.categoryId;
      if (next === undefined) break;
      id = next;
      known++;
    }
    return [...tree.pathOf(id).map(({ name }) => name), ...names.slice(known)];
  };
}

/** By folded name, former ones too. */
export async function collectionsByName(
  db: Reader,
  collections: Collection[],
): Promise<Map<string, Collection>> {
  const formers = await db.selectFrom("formerCollections").selectAll().orderBy("id").execute();
  const withId = groupBy(collections, ({ id }) => id);
  return new Map([
    ...formers.flatMap(({ name, collectionId }) =>
      withId(collectionId).map((each) => [foldText(name), each] as const),
    ),
    ...collections.map((each) => [foldText(each.name), each] as const),
  ]);
}
