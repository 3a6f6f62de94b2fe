import { FolderTree } from "lucide-react";
import type { ReactNode } from "react";
import { Link } from "react-router";
import { placeCategory } from "~/features/catalogue/category-admin/commands.server";
import { levelPath, openedCategory } from "~/features/catalogue/category-admin/levels";
import { PlaceList, type PlacedRow } from "~/features/catalogue/category-admin/place-list";
import { readCategoryCards } from "~/features/catalogue/category-admin/queries.server";
import { parseMove, rowAnchor } from "~/features/catalogue/category-admin/schema.server";
import { getCategoryTree } from "~/features/catalogue/category-tree/queries.server";
import { pathText } from "~/features/catalogue/category-tree/tree";
import { ScreenHeader } from "~/features/panel/layout/screen-header";
import { panel } from "~/features/users/guard.server";
import { href } from "~/lib/href";
import { formatNumber } from "~/lib/numbers";
import { offsetOf, onPage, pagingFor, requestedPage, type Paging } from "~/lib/paging";
import { t } from "~/locales/translate";
import { readFields } from "~/platform/forms/body.server";
import { attempt, redirectBack, success } from "~/platform/replies.server";
import { EmptyState } from "~/ui/empty-state";
import { Pagination } from "~/ui/pagination";
import { UpLink } from "~/ui/panel/up-link";
import type { Route } from "./+types/order";

export async function loader(
  args: Route.LoaderArgs,
): Promise<{ parentId: number | null; path: string; categories: PlacedRow[]; paging: Paging }> {
  const { app } = panel(args);
  const tree = await getCategoryTree(app);
  const parentId = openedCategory(tree, args.url.searchParams);
  const siblings = tree.childrenOf(parentId);
  const paging = pagingFor(requestedPage(args.url.searchParams), siblings.length);
  const cards = await readCategoryCards(app, tree, onPage(siblings, paging));
  const categories = cards.map(({ id, name, active, picture, productCount }, index) => ({
    id,
    name,
    active,
    picture,
    place: offsetOf(paging) + index + 1,
    caption: t("productCount", { total: formatNumber(productCount) }),
  }));
  return { parentId, path: pathText(tree.pathOf(parentId)), categories, paging };
}

export async function action(args: Route.ActionArgs): Promise<Response> {
  const { app, actor } = panel(args);
  const fields = await readFields(args.request);
  const toast = await attempt(t("admin:reorderFailed"), async () => {
    const { label } = await placeCategory(app, actor, parseMove(fields));
    return success(t("admin:categories.order.moved", { name: label }));
  });
  return redirectBack(args, href("/admin/categories/order"), { toast }, rowAnchor(fields));
}

export default function CategoryOrder({
  loaderData: { parentId, path, categories, paging },
}: Route.ComponentProps): ReactNode {
  return (
    <>
      <UpLink to={levelPath(parentId)} label={path || t("admin:categories.title")} />
      <ScreenHeader title={t("admin:categories.order.title")} text={t("admin:categories.text")} />
      {paging.total === 0 && <EmptyState icon={FolderTree} title={t("noCategories")} />}
      <PlaceList
        saved={categories}
        total={paging.total}
        extra={({ id, name }) => (
          <Link
            to={href("/admin/categories/:id/products", { id })}
            aria-label={`${t("admin:categories.order.productsLink")}: ${name}`}
            className="link py-1"
          >
            {t("admin:categories.order.productsLink")}
          </Link>
        )}
      />
      <Pagination paging={paging} />
    </>
  );
}
