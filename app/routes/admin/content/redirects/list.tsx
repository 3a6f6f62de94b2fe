import { Signpost } from "lucide-react";
import type { ReactNode } from "react";
import { Outlet, useSearchParams } from "react-router";
import { countRedirects, listRedirects, type RedirectRow } from "~/features/content/redirects/queries.server";
import { RedirectsHeader, type RedirectCounts } from "~/features/content/redirects/redirect-tabs";
import { panel } from "~/features/users/guard.server";
import { useCanEdit } from "~/features/users/use-user";
import { href } from "~/lib/href";
import { searchText } from "~/lib/list-query";
import { requestedPage, type Paging } from "~/lib/paging";
import { t } from "~/locales/translate";
import { EmptyState } from "~/ui/empty-state";
import { Pagination } from "~/ui/pagination";
import { NoMatch } from "~/ui/panel/no-match";
import { DeleteAction, EditAction } from "~/ui/panel/row-action";
import { Table } from "~/ui/panel/table";
import { QueryForm, SearchInput } from "~/ui/query-form";
import type { Route } from "./+types/list";

export async function loader(
  args: Route.LoaderArgs,
): Promise<{ counts: RedirectCounts; redirects: RedirectRow[]; paging: Paging }> {
  const { app } = panel(args);
  const query = args.url.searchParams;
  return {
    counts: await countRedirects(app),
    ...(await listRedirects(app, searchText(query), requestedPage(query))),
  };
}

export default function Redirects({
  loaderData: { counts, redirects, paging },
}: Route.ComponentProps): ReactNode {
  const [query] = useSearchParams();
  const canEdit = useCanEdit();
  const list = href("/admin/redirects/list");
  const rows = redirects.map(({ id, address, target, pageName }) => ({
    id,
    cells: [
      <span key="address" className="font-medium wrap-anywhere">
        {address}
      </span>,
      <span key="target" className="wrap-anywhere">
        <span aria-hidden className="text-muted xl:hidden">
          →{" "}
        </span>
        {pageName ?? <span className="font-medium text-danger">{t("admin:redirects.targetGone")}</span>}
        <span className="block text-caption text-muted">{target}</span>
      </span>,
    ],
    actions: canEdit && (
      <>
        <EditAction to={href("/admin/redirects/list/:id/edit", { id })} subject={address} />
        <DeleteAction to={href("/admin/redirects/list/:id/delete", { id })} subject={address} />
      </>
    ),
  }));
  return (
    <div className="max-w-5xl">
      <RedirectsHeader counts={counts} isWaiting={false} />
      {counts.redirects === 0 ? (
        <EmptyState
          icon={Signpost}
          title={t("admin:redirects.empty")}
          text={t("admin:redirects.emptyText")}
        />
      ) : (
        <>
          <QueryForm action={list} query={query} searchAsYouType className="mb-4 sm:max-w-md">
            <SearchInput placeholder={t("admin:redirects.search")} defaultValue={searchText(query)} />
          </QueryForm>
          {rows.length > 0 ? (
            <Table
              card="lines"
              columns={[t("admin:redirects.fields.address"), t("admin:redirects.fields.target")]}
              rows={rows}
            />
          ) : (
            <NoMatch title={t("admin:redirects.noMatch")} to={list} />
          )}
          <Pagination paging={paging} />
        </>
      )}
      <Outlet />
    </div>
  );
}
