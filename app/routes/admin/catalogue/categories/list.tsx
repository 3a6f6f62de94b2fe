import type { ReactNode } from "react";
import { Link, Outlet, useSearchParams } from "react-router";
import { FolderTree } from "lucide-react";
import { useCanEdit } from "~/features/users/use-user";
import { href } from "~/lib/href";
import { formatNumber } from "~/lib/numbers";
import { t } from "~/locales/translate";
import { Thumbnail } from "~/ui/picture";
import { EditAction, DeleteAction } from "~/ui/panel/row-action";
import { StatusBadge } from "~/ui/panel/status-badge";
import { StatusToggle } from "~/ui/panel/status-toggle";
import type { AdminCategory } from "~/features/catalogue/categories/category";
import { listAdminCategories, listCategoryOptions } from "~/features/catalogue/categories/queries.server";
import { MainAction, ScreenHeader } from "~/features/panel/layout/screen-header";
import { panel } from "~/features/users/guard.server";
import { searchText } from "~/lib/list-query";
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

function AdminCategoryCard({ category }: { category: AdminCategory }): ReactNode {
  const { id, name, active } = category;
  const canEdit = useCanEdit();
  return (
    <li className="card flex min-w-0 flex-col">
      <div className="flex flex-1 gap-4 p-4">
        <Thumbnail picture={category.picture} className="size-20" />
        <div className="min-w-0 flex-1">
          <div className="flex items-start justify-between gap-2">
            <h2 className="min-w-0 font-semibold">{name}</h2>
            <StatusBadge active={active} />
          </div>
          <p className="truncate text-caption text-muted">/{category.slug}</p>
          <p className="mt-1 line-clamp-2 text-sm text-muted">{category.description}</p>
        </div>
      </div>
      <div className="flex min-h-13 items-center border-t pr-2 pl-4">
        <p className="mr-auto text-caption text-muted">
          {t("admin:order", { number: category.sortOrder })} ·{" "}
          <Link to={`${href("/admin/products")}?category=${id}`} className="link">
            {t("productCount", { total: formatNumber(category.productCount) })}
          </Link>
        </p>
        {canEdit && (
          <>
            <StatusToggle
              action={href("/admin/categories/:id/status", { id })}
              subject={name}
              active={active}
            />
            <EditAction to={href("/admin/categories/:id/edit", { id })} subject={name} />
            <DeleteAction to={href("/admin/categories/:id/delete", { id })} subject={name} />
          </>
        )}
      </div>
    </li>
  );
}
