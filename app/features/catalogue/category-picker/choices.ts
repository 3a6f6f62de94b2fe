import { useMemo } from "react";
import {
  pathText,
  treeOf,
  type CategoryNode,
  type CategoryTree,
} from "~/features/catalogue/category-tree/tree";
import { t } from "~/locales/translate";
import type { Choice } from "~/ui/forms/choices";

/**
 * The whole tree as one text, a line for each category. Loader data is repeated in the HTML, where this takes a third of
 * the room of a list of objects, and is written once however many of a page's loaders return it.
 */
export type CategoryChoices = string;

export interface CategoryOffer {
  categories: CategoryChoices;
  /** Which of them can be chosen; all by default. */
  only?: (category: CategoryNode, tree: CategoryTree) => boolean;
  /** Follows a name, in brackets. By default it marks an inactive category. */
  note?: (category: CategoryNode) => string;
}

export function packCategories({ all }: CategoryTree): CategoryChoices {
  return all
    .map(({ id, parentId, active, name }) => [id, parentId, active ? "" : "-", name].join())
    .join("\n");
}

export function useCategoryChoices({ categories, only, note = inactiveNote }: CategoryOffer): Choice[] {
  const tree = useMemo(() => treeOf(categories ? categories.split("\n").map(readLine) : []), [categories]);
  return tree.all
    .filter((category) => only?.(category, tree) ?? true)
    .map((category) => {
      const above = tree.pathOf(category.parentId);
      const remark = note(category);
      return {
        value: String(category.id),
        label: remark ? `${category.name} (${remark})` : category.name,
        prefix: above.length > 0 ? `${pathText(above)} > ` : "",
        parents: above.map(({ id }) => String(id)),
      };
    });
}

function readLine(line: string): CategoryNode {
  const [id, parentId, inactive, ...name] = line.split(",");
  return {
    id: Number(id),
    parentId: Number(parentId) || null,
    active: !inactive,
    name: name.join(),
    slug: "",
  };
}

function inactiveNote({ active }: CategoryNode): string {
  return active ? "" : t("admin:inactive");
}
