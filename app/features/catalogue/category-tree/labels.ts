import { groupsOf } from "~/lib/collections";
import { foldText } from "~/lib/turkish-text";
import { pathText, type CategoryTree } from "./tree";

/** By id: a category's name, or its path where another has the same name. */
export function categoryLabels(tree: CategoryTree): Map<number | null, string> {
  return new Map(
    groupsOf(tree.all, ({ name }) => foldText(name)).flatMap((namesakes) =>
      namesakes.map(({ id, name }) => [id, namesakes.length > 1 ? pathText(tree.pathOf(id)) : name] as const),
    ),
  );
}
