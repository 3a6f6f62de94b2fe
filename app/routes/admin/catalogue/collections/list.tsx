import { Layers } from "lucide-react";
import type { ReactNode } from "react";
import { Link, Outlet, useSearchParams } from "react-router";
import {
  listAdminCollections,
  type AdminCollection,
  type AdminCollectionPage,
} from "~/features/catalogue/collections/admin-queries.server";
import { MainAction, ScreenHeader } from "~/features/panel/layout/screen-header";
import { panel } from "~/features/users/guard.server";
import { useCanEdit } from "~/features/users/use-user";
import { href } from "~/lib/href";
import { searchText } from "~/lib/list-query";
import { formatNumber } from "~/lib/numbers";
import { requestedPage } from "~/lib/paging";
import { t } from "~/locales/translate";
import { EmptyState } from "~/ui/empty-state";
import { Pagination } from "~/ui/pagination";
import { NoMatch } from "~/ui/panel/no-match";
import { DeleteAction, EditAction } from "~/ui/panel/row-action";
import { Thumbnail } from "~/ui/picture";
import { QueryForm, SearchInput } from "~/ui/query-form";
import type { Route } from "./+types/list";

export function loader(args: Route.LoaderArgs): Promise<AdminCollectionPage> {
  const query = args.url.searchParams;
  return listAdminCollections(panel(args).app.db.read, searchText(query), requestedPage(query));
}

export default function CollectionList({
  loaderData: { collections, paging, total },
}: Route.ComponentProps): ReactNode {
  const [query] = useSearchParams();
  const list = href("/admin/collections");
  const add = <MainAction to={href("/admin/collections/new")} label={t("admin:collections.add")} />;
  return (
    <>
      <ScreenHeader title={t("collections")} text={t("admin:collections.text")}>
        {add}
      </ScreenHeader>
      {total === 0 ? (
        <EmptyState
          icon={Layers}
          title={t("admin:collections.empty")}
          text={t("admin:collections.emptyText")}
        >
          {add}
        </EmptyState>
      ) : (
        <QueryForm action={list} query={query} searchAsYouType className="mb-4 sm:max-w-md">
          <SearchInput placeholder={t("admin:collections.search")} defaultValue={searchText(query)} />
        </QueryForm>
      )}
      {total > 0 && paging.total === 0 && <NoMatch title={t("admin:collections.noMatch")} to={list} />}
      <ul className="grid gap-3 sm:gap-4 md:grid-cols-2 xl:grid-cols-3">
        {collections.map((collection) => (
          <CollectionCard key={collection.id} collection={collection} />
        ))}
      </ul>
      <Pagination paging={paging} />
      <Outlet />
    </>
  );
}

function CollectionCard({ collection }: { collection: AdminCollection }): ReactNode {
  const { id, name } = collection;
  const products = href("/admin/collections/:id", { id });
  return (
    <li className="card flex min-w-0 flex-col">
      <div className="relative flex flex-1 gap-4 p-4">
        <Thumbnail picture={collection.picture} isScene className="size-20" />
        <div className="min-w-0">
          <h2 className="font-semibold">
            <Link to={products} className="card-link">
              {name}
            </Link>
          </h2>
          {!collection.isPublic && (
            <p className="text-caption text-accent">{t("admin:collections.hidden")}</p>
          )}
          <p className="mt-1 line-clamp-2 text-sm text-muted">{collection.summary}</p>
        </div>
      </div>
      <div className="flex min-h-13 items-center border-t pr-2 pl-4">
        <Link to={products} className="link mr-auto py-3 text-caption text-muted">
          {t("admin:collections.products", { total: formatNumber(collection.productCount) })}
        </Link>
        {useCanEdit() && (
          <>
            <EditAction to={href("/admin/collections/:id/edit", { id })} subject={name} />
            <DeleteAction to={href("/admin/collections/:id/delete", { id })} subject={name} />
          </>
        )}
      </div>
    </li>
  );
}
