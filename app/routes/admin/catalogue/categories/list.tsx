import { FolderTree } from "lucide-react";
import type { ReactNode } from "react";
import { Link, Outlet, useSearchParams } from "react-router";
import { CategoryCard } from "~/features/catalogue/category-admin/category-card";
import {
  levelPath,
  levelQuery,
  listShowing,
  openedCategory,
} from "~/features/catalogue/category-admin/levels";
import {
  countCategories,
  readCategoryCards,
  searchCategories,
  type CategoryCardData,
  type CategoryCounts,
} from "~/features/catalogue/category-admin/queries.server";
import { getCategoryTree } from "~/features/catalogue/category-tree/queries.server";
import { MAX_DEPTH, pathText, type CategoryNode } from "~/features/catalogue/category-tree/tree";
import { MainAction, ScreenHeader } from "~/features/panel/layout/screen-header";
import { panel } from "~/features/users/guard.server";
import { useCanEdit } from "~/features/users/use-user";
import { href } from "~/lib/href";
import { searchText } from "~/lib/list-query";
import { formatNumber } from "~/lib/numbers";
import { onPage, pagingFor, requestedPage, type Paging } from "~/lib/paging";
import { t } from "~/locales/translate";
import { buttonClass } from "~/ui/button";
import { EmptyState } from "~/ui/empty-state";
import { Pagination } from "~/ui/pagination";
import { NoMatch } from "~/ui/panel/no-match";
import { StatCards } from "~/ui/panel/stat-cards";
import { UpLink } from "~/ui/panel/up-link";
import { QueryForm, SearchInput } from "~/ui/query-form";
import type { Route } from "./+types/list";

interface Level extends CategoryCounts {
  /** Down to the category whose children are shown. Empty at the top level and in a search. */
  path: CategoryNode[];
  back: string;
  categories: CategoryCardData[];
  paging: Paging;
}

export async function loader(args: Route.LoaderArgs): Promise<Level> {
  const { app } = panel(args);
  const query = args.url.searchParams;
  const search = searchText(query);
  const tree = await getCategoryTree(app);
  const parentId = search ? null : openedCategory(tree, query);
  const listed = search ? await searchCategories(app, tree, search) : tree.childrenOf(parentId);
  const paging = pagingFor(requestedPage(query), listed.length);
  return {
    ...(await countCategories(app)),
    path: tree.pathOf(parentId),
    back: listShowing(tree, parentId),
    categories: await readCategoryCards(app, tree, onPage(listed, paging)),
    paging,
  };
}

export default function CategoryList({ loaderData: level }: Route.ComponentProps): ReactNode {
  const [query] = useSearchParams();
  const opened = level.path.at(-1);
  return (
    <>
      {opened ? <BranchHead level={level} opened={opened} /> : <TopHead level={level} />}
      <ul className="grid gap-3 sm:gap-4 md:grid-cols-2 xl:grid-cols-3">
        {level.categories.map((category) => (
          <CategoryCard key={category.id} category={category} withPath={searchText(query) !== ""} />
        ))}
      </ul>
      <Pagination paging={level.paging} />
      <Outlet />
    </>
  );
}

function TopHead({ level: { total, active, hidden, categories } }: { level: Level }): ReactNode {
  const [query] = useSearchParams();
  const add = <MainAction to={href("/admin/categories/new")} label={t("admin:categories.add")} />;
  return (
    <>
      <ScreenHeader title={t("admin:categories.title")} text={t("admin:categories.text")}>
        {add}
      </ScreenHeader>
      {total === 0 ? (
        <EmptyState icon={FolderTree} title={t("noCategories")} text={t("admin:categories.emptyText")}>
          {add}
        </EmptyState>
      ) : (
        <>
          <StatCards
            stats={[
              { label: t("admin:total"), value: formatNumber(total) },
              { label: t("admin:active"), value: formatNumber(active) },
              {
                label: t(hidden > 0 ? "admin:categories.inactiveOrHidden" : "admin:inactive"),
                value: formatNumber(total - active),
              },
            ]}
          />
          <div className="mb-4 flex items-center justify-between gap-4">
            <QueryForm
              action={levelPath(null)}
              query={query}
              searchAsYouType
              className="min-w-0 flex-1 sm:max-w-md"
            >
              <SearchInput placeholder={t("admin:categories.search")} defaultValue={searchText(query)} />
            </QueryForm>
            <OrderLink parentId={null} />
          </div>
          {categories.length === 0 && (
            <NoMatch
              title={t("admin:categories.noMatch")}
              to={levelPath(null)}
              label={t("admin:categories.showAll")}
            />
          )}
        </>
      )}
    </>
  );
}

function BranchHead({
  level: { path, back, paging },
  opened,
}: {
  level: Level;
  opened: CategoryNode;
}): ReactNode {
  const hasRoom = path.length < MAX_DEPTH;
  return (
    <>
      <UpLink to={back} label={pathText(path.slice(0, -1)) || t("admin:categories.title")} />
      <ScreenHeader
        title={opened.name}
        text={
          paging.total > 0
            ? t("admin:categories.childCount", { total: formatNumber(paging.total) })
            : `/${opened.slug}`
        }
      >
        <div className="flex flex-wrap gap-2">
          <Link
            to={href("/admin/categories/:id/products", { id: opened.id })}
            className={buttonClass("secondary")}
          >
            {t("admin:categories.order.productsTitle")}
          </Link>
          {hasRoom && (
            <MainAction to={href("/admin/categories/new")} label={t("admin:categories.addChild")} />
          )}
        </div>
      </ScreenHeader>
      {paging.total > 1 && (
        <div className="-mt-3 mb-1 flex justify-end">
          <OrderLink parentId={opened.id} />
        </div>
      )}
      {paging.total === 0 && (
        <EmptyState
          icon={FolderTree}
          title={t("admin:categories.noChildren")}
          text={
            hasRoom
              ? t("admin:categories.noChildrenText")
              : t("admin:categories.deepestText", { max: MAX_DEPTH })
          }
        />
      )}
    </>
  );
}

function OrderLink({ parentId }: { parentId: number | null }): ReactNode {
  if (!useCanEdit()) return null;
  return (
    <Link to={href("/admin/categories/order") + levelQuery(parentId)} className="link py-3 text-sm">
      {t(parentId === null ? "admin:categories.order.link" : "admin:categories.order.childrenLink")}
    </Link>
  );
}
