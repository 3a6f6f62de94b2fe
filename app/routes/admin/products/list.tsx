import { Armchair, SearchX } from "lucide-react";
import type { ReactNode } from "react";
import { Outlet } from "react-router";
import type { CategoryOption } from "~/features/categories/category";
import { listCategoryOptions } from "~/features/categories/queries.server";
import { MainAction, ScreenHeader } from "~/features/panel-frame/screen-header";
import { parseAdminProductFilter } from "~/features/products/admin-filter";
import { ProductFilters } from "~/features/products/product-filters";
import { ProductTable } from "~/features/products/product-table";
import {
  countAdminProducts,
  listAdminProducts,
  type AdminProductPage,
} from "~/features/products/queries.server";
import { panel } from "~/features/users/guard.server";
import { formatNumber } from "~/lib/numbers";
import { t } from "~/locales/translate";
import { ButtonLink } from "~/ui/button";
import { EmptyState } from "~/ui/empty-state";
import { Pagination } from "~/ui/pagination";
import type { Route } from "./+types/list";

export async function loader(
  args: Route.LoaderArgs,
): Promise<AdminProductPage & { categories: CategoryOption[]; catalogueSize: number }> {
  const { app } = panel(args);
  return {
    ...(await listAdminProducts(app, parseAdminProductFilter(args.url.searchParams))),
    categories: await listCategoryOptions(app.db.read),
    catalogueSize: await countAdminProducts(app.db.read),
  };
}

export default function ProductList({ loaderData }: Route.ComponentProps): ReactNode {
  const { products, paging, categories, catalogueSize } = loaderData;
  const totals = { total: formatNumber(catalogueSize), shown: formatNumber(paging.total) };
  const add = <MainAction to="/admin/products/new" label={t("admin:products.add")} />;
  return (
    <>
      <ScreenHeader
        title={t("admin:products.title")}
        text={t(
          paging.total < catalogueSize ? "admin:products.countNarrowed" : "admin:products.count",
          totals,
        )}
      >
        {add}
      </ScreenHeader>
      {catalogueSize === 0 ? (
        <EmptyState
          icon={Armchair}
          title={t("noProducts")}
          text={t(categories.length > 0 ? "admin:products.emptyText" : "admin:products.needsCategory")}
        >
          {categories.length > 0 ? (
            add
          ) : (
            <MainAction to="/admin/categories/new" label={t("admin:categories.add")} />
          )}
        </EmptyState>
      ) : (
        <>
          <ProductFilters categories={categories} />
          {products.length > 0 ? (
            <ProductTable products={products} />
          ) : (
            <EmptyState icon={SearchX} title={t("admin:products.noMatch")}>
              <ButtonLink to="/admin/products" variant="secondary">
                {t("site:list.showAll")}
              </ButtonLink>
            </EmptyState>
          )}
          <Pagination paging={paging} />
        </>
      )}
      <Outlet />
    </>
  );
}
