import { FolderTree } from "lucide-react";
import type { ReactNode } from "react";
import { Outlet, useSearchParams } from "react-router";
import { AdminCategoryCard } from "~/features/catalogue/categories/admin-card";
import type { AdminCategory } from "~/features/catalogue/categories/category";
import { listAdminCategories, listCategoryOptions } from "~/features/catalogue/categories/queries.server";
import { MainAction, ScreenHeader } from "~/features/panel/layout/screen-header";
import { panel } from "~/features/users/guard.server";
import { href } from "~/lib/href";
import { searchText } from "~/lib/list-query";
import { t } from "~/locales/translate";
import { EmptyState } from "~/ui/empty-state";
import { NoMatch } from "~/ui/panel/no-match";
import { QueryForm, SearchInput } from "~/ui/query-form";
import { StatCards } from "~/ui/panel/stat-cards";
import type { Route } from "./+types/list";

export async function loader(
  args: Route.LoaderArgs,
): Promise<{ categories: AdminCategory[]; total: number; active: number }> {
  const db = panel(args).app.db.read;
  const all = await listCategoryOptions(db);
  return {
    categories: await listAdminCategories(db, searchText(args.url.searchParams)),
    total: all.length,
    active: all.filter((category) => category.active).length,
  };
}

export default function CategoryList({
  loaderData: { categories, total, active },
}: Route.ComponentProps): ReactNode {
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
              { label: t("admin:total"), value: String(total) },
              { label: t("admin:active"), value: String(active) },
              { label: t("admin:inactive"), value: String(total - active) },
            ]}
          />
          <QueryForm
            action={href("/admin/categories")}
            query={query}
            searchAsYouType
            className="mb-4 sm:max-w-md"
          >
            <SearchInput placeholder={t("admin:categories.search")} defaultValue={searchText(query)} />
          </QueryForm>
          {categories.length === 0 && (
            <NoMatch
              title={t("admin:categories.noMatch")}
              to={href("/admin/categories")}
              label={t("admin:categories.showAll")}
            />
          )}
          <ul className="grid gap-3 sm:gap-4 md:grid-cols-2 xl:grid-cols-3">
            {categories.map((category) => (
              <AdminCategoryCard key={category.id} category={category} />
            ))}
          </ul>
        </>
      )}
      <Outlet />
    </>
  );
}
