import { renderToStaticMarkup } from "react-dom/server";
import { outlineOf } from "~/features/catalogue/category-tree/outline";
import { OutlineLinks } from "~/features/catalogue/category-tree/outline-links";
import type { CategoryNode, CategoryTree } from "~/features/catalogue/category-tree/tree";
import { textStart } from "~/lib/untranslated";
import { langOf } from "~/platform/translations.server";
import { rememberUntranslated } from "~/ui/own";

const MENU_TOPS = 12;
const MENU_LINKS = 30;

/** Rendered once, because it is in every page twice: for phones and for large screens. */
export function categoryMenuHtml(tree: CategoryTree, tops: CategoryNode[]): string {
  const shown = tops.slice(0, MENU_TOPS);
  const children = outlineOf(tree, shown, MENU_LINKS - shown.length);
  // It is drawn outside a page, whose loaders would otherwise say which names are in Turkish.
  rememberUntranslated(tree.all.flatMap(({ name }) => (langOf(name) ? textStart(name) : [])));
  return renderToStaticMarkup(
    <OutlineLinks of={{ slug: "", children }} className="category-outline" />,
  ).replaceAll(' data-discover="true"', "");
}
