import { Armchair } from "lucide-react";
import type { ReactNode } from "react";
import { Link, Outlet, redirect, useOutlet, useSearchParams } from "react-router";
import type { CategoryChoices } from "~/features/catalogue/category-picker/choices";
import { getCategoryChoices } from "~/features/catalogue/category-picker/queries.server";
import { getCollections } from "~/features/catalogue/collections/queries.server";
import { isPlainLibrary } from "~/features/catalogue/finishes/library";
import { getFinishes } from "~/features/catalogue/finishes/queries.server";
import { parseAdminProductFilter } from "~/features/catalogue/product-admin/admin-filter";
import type { OfferedActions } from "~/features/catalogue/product-admin/bulk-actions";
import { ListTools } from "~/features/catalogue/product-admin/list-tools";
import { ProductFilters } from "~/features/catalogue/product-admin/product-filters";
import { ProductTable } from "~/features/catalogue/product-admin/product-table";
import {
  countAdminProducts,
  listAdminProducts,
  type AdminProductPage,
} from "~/features/catalogue/product-admin/queries.server";
import { selectedProducts } from "~/features/catalogue/product-admin/selection.server";
import { runSetActive } from "~/features/catalogue/product-admin/tasks.server";
import { countTrayPhotos } from "~/features/import/photos/queries.server";
import { TrayNotice } from "~/features/import/photos/tray-notice";
import { MainAction, ScreenHeader } from "~/features/panel/layout/screen-header";
import { panel } from "~/features/users/guard.server";
import { useCanEdit } from "~/features/users/use-user";
import { href } from "~/lib/href";
import { formatNumber } from "~/lib/numbers";
import { parseWholeList, type WholeList } from "~/lib/whole-list";
import { t } from "~/locales/translate";
import { readFields } from "~/platform/forms/body.server";
import { chosenKey, wholeListOf } from "~/platform/forms/selection.server";
import { attempt, failure, redirectBack, success } from "~/platform/replies.server";
import { ButtonLink } from "~/ui/button";
import { EmptyState } from "~/ui/empty-state";
import { Pagination } from "~/ui/pagination";
import { NoMatch } from "~/ui/panel/no-match";
import { useHydrated } from "~/ui/use-hydrated";
import type { Route } from "./+types/list";

const ROWS_BEHIND_DIALOG = 1;

export async function loader(args: Route.LoaderArgs): Promise<
  AdminProductPage & {
    categories: CategoryChoices;
    catalogueSize: number;
    waitingPhotos: number;
    wholeList: WholeList;
    offered: OfferedActions;
  }
> {
  const { app } = panel(args);
  const page = await listAdminProducts(app, parseAdminProductFilter(args.url.searchParams));
  return {
    ...page,
    wholeList: await wholeListOf(app.db.read, "products", page.paging.total),
    categories: await getCategoryChoices(app),
    offered: {
      finishes: !isPlainLibrary(await getFinishes(app)),
      collection: (await getCollections(app)).length > 0,
    },
    catalogueSize: await countAdminProducts(app.db.read),
    waitingPhotos: await countTrayPhotos(app.db.read),
  };
}

export async function action(args: Route.ActionArgs): Promise<Response> {
  const { app, actor } = panel(args);
  const fields = await readFields(args.request);
  const button = ["activate", "deactivate", "move", "collection", "finishes", "prices", "delete"].find(
    (name) => fields.has(name),
  );
  const key = button ? chosenKey(fields, button) : "";
  if (!key)
    return redirectBack(args, href("/admin/products"), {
      toast: failure(t("admin:productList.noneSelected")),
    });
  if (button === "prices") {
    const filters = parseWholeList(key) ? `&${new URLSearchParams({ list: args.url.search })}` : "";
    return redirect(`${href("/admin/prices")}?ids=${key}${filters}`, 303);
  }
  if (button === "move" || button === "collection" || button === "finishes" || button === "delete")
    return redirect(href(`/admin/products/:id/${button}`, { id: key }) + args.url.search, 303);

  const ids = await selectedProducts(args, key);
  const active = button === "activate";
  const toast = await attempt(t("admin:failed"), async () => {
    const total = await runSetActive(app, actor, ids, active);
    if (total === 0) return success(t("admin:productList.unchanged"));
    return success(
      t(active ? "admin:productList.activated" : "admin:productList.deactivated", {
        total: formatNumber(total),
      }),
    );
  });
  return redirectBack(args, href("/admin/products"), { toast });
}

export default function ProductList({ loaderData }: Route.ComponentProps): ReactNode {
  const { products, paging, categories, catalogueSize, waitingPhotos } = loaderData;
  const canEdit = useCanEdit();
  const [query] = useSearchParams();
  const hydrated = useHydrated();
  // The HTML of a dialog has little room for the rows that it covers.
  const shown = useOutlet() && !hydrated ? products.slice(0, ROWS_BEHIND_DIALOG) : products;
  const totals = { total: formatNumber(catalogueSize), shown: formatNumber(paging.total) };
  const add = <MainAction to={href("/admin/products/new")} label={t("admin:products.add")} />;
  return (
    <>
      <ScreenHeader
        title={t("admin:products.title")}
        text={t(
          paging.total < catalogueSize ? "admin:products.countNarrowed" : "admin:products.count",
          totals,
        )}
      >
        {canEdit && (
          <div className="relative flex gap-2 max-sm:w-full max-sm:*:first:grow">
            {add}
            <ListTools shown={paging.total} total={catalogueSize} />
          </div>
        )}
      </ScreenHeader>
      {catalogueSize > 0 && <TrayNotice waiting={waitingPhotos} />}
      {catalogueSize === 0 ? (
        <EmptyState
          icon={Armchair}
          title={t("noProducts")}
          text={t(categories ? "admin:products.emptyText" : "admin:products.needsCategory")}
        >
          {categories ? (
            add
          ) : (
            <MainAction to={href("/admin/categories/new")} label={t("admin:categories.add")} />
          )}
          {canEdit && (
            <ButtonLink to={href("/admin/import")} variant="secondary">
              {t("admin:productList.import")}
            </ButtonLink>
          )}
        </EmptyState>
      ) : (
        <>
          <ProductFilters categories={categories} />
          {canEdit && products.length > 0 && parseAdminProductFilter(query).withoutPhoto && (
            <p className="mb-2 text-sm text-muted">
              {t("admin:productList.photosHint")}{" "}
              <Link to={href("/admin/photos")} className="link">
                {t("admin:productList.photos")}
              </Link>
            </p>
          )}
          {products.length > 0 ? (
            <ProductTable products={shown} wholeList={loaderData.wholeList} offered={loaderData.offered} />
          ) : (
            <NoMatch
              title={t("admin:products.noMatch")}
              to={href("/admin/products")}
              label={t("site:list.showAll")}
            />
          )}
          <Pagination paging={paging} />
        </>
      )}
      <Outlet />
    </>
  );
}
