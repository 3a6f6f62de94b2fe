import { MAX_DEPTH, type CategoryTree } from "~/features/catalogue/category-tree/tree";
import { href, type Href } from "~/lib/href";
import { parseId } from "~/lib/ids";
import { changeQuery } from "~/lib/links";
import { PAGE_SIZE } from "~/lib/paging";

/** The category whose children a screen shows. Null is the top level, also for one that has been deleted. */
export function openedCategory(tree: CategoryTree, query: URLSearchParams): number | null {
  return tree.find(parseId(query.get("parent")))?.id ?? null;
}

export function levelQuery(parentId: number | null, page = 1): string {
  return changeQuery("", {
    parent: parentId === null ? null : String(parentId),
    page: page > 1 ? String(page) : null,
  });
}

/** The list of a category's children. */
export function levelPath(parentId: number | null, page = 1): Href {
  return (href("/admin/categories") + levelQuery(parentId, page)) as Href;
}

/** The level and the page that a category's card is on. */
export function listShowing(tree: CategoryTree, id: number | null): Href {
  const parentId = tree.find(id)?.parentId ?? null;
  const index = tree.childrenOf(parentId).findIndex((sibling) => sibling.id === id);
  return levelPath(parentId, Math.floor(index / PAGE_SIZE) + 1);
}

/** Whether a parent has room for the category and all under it. Null stands for a new category. */
export function canHold(tree: CategoryTree, parentId: number, id: number | null): boolean {
  const path = tree.pathOf(parentId);
  return (
    path.length + (id === null ? 1 : tree.levelsOf(id)) <= MAX_DEPTH && !path.some((step) => step.id === id)
  );
}
