import { ListChecks, Pencil } from "lucide-react";
import type { ReactNode } from "react";
import { Link, Outlet, useSearchParams } from "react-router";
import { findSpecification, searchChoices } from "~/features/catalogue/specification-admin/queries.server";
import { hasChoices } from "~/features/catalogue/specifications/specification";
import type { UsedChoice } from "~/features/catalogue/specifications/usage.server";
import { ScreenHeader } from "~/features/panel/layout/screen-header";
import { panel } from "~/features/users/guard.server";
import { useCanEdit } from "~/features/users/use-user";
import { href } from "~/lib/href";
import { changeQuery } from "~/lib/links";
import { searchText } from "~/lib/list-query";
import { formatNumber } from "~/lib/numbers";
import { onPage, pagingFor, requestedPage, type Paging } from "~/lib/paging";
import { t } from "~/locales/translate";
import { found, idParam } from "~/platform/replies.server";
import { EmptyState } from "~/ui/empty-state";
import { Pagination } from "~/ui/pagination";
import { NoMatch } from "~/ui/panel/no-match";
import { UpLink } from "~/ui/panel/up-link";
import { QueryForm, SearchInput } from "~/ui/query-form";
import type { Route } from "./+types/choices";

export async function loader(
  args: Route.LoaderArgs,
): Promise<{ id: number; name: string; choices: UsedChoice[]; paging: Paging }> {
  const { app } = panel(args);
  const specification = found(await findSpecification(app.db.read, idParam(args.params)));
  const { id, name } = found(hasChoices(specification) ? specification : null);
  const choices = await searchChoices(app, id, searchText(args.url.searchParams));
  const paging = pagingFor(requestedPage(args.url.searchParams), choices.length);
  return { id, name, choices: onPage(choices, paging), paging };
}

export default function ChoiceList({
  loaderData: { id, name, choices, paging },
}: Route.ComponentProps): ReactNode {
  const [query] = useSearchParams();
  const canEdit = useCanEdit();
  const path = href("/admin/specifications/:id/choices", { id });
  const search = searchText(query);
  return (
    <>
      <UpLink to={href("/admin/specifications")} label={t("admin:specifications.title")} />
      <ScreenHeader title={name} text={t("admin:specifications.choices.text")} />
      {choices.length === 0 && search === "" ? (
        <EmptyState
          icon={ListChecks}
          title={t("admin:specifications.choices.empty")}
          text={t("admin:specifications.choices.emptyText")}
        />
      ) : (
        <QueryForm action={path} query={query} searchAsYouType className="mb-4 sm:max-w-md">
          <SearchInput placeholder={t("admin:specifications.choices.search")} defaultValue={search} />
        </QueryForm>
      )}
      {choices.length === 0 && search !== "" && (
        <NoMatch title={t("admin:specifications.choices.noMatch")} to={path} />
      )}
      <ul className="grid gap-2 md:grid-cols-2 xl:grid-cols-3">
        {choices.map(({ value, total }) => (
          <li key={value} className="card flex min-w-0 items-center gap-2 py-2.5 pr-2 pl-4 text-sm">
            <div className="min-w-0 flex-1">
              <p className="font-semibold wrap-anywhere">{value}</p>
              <p className="text-muted">{t("productCount", { total: formatNumber(total) })}</p>
            </div>
            {canEdit && (
              <Link
                to={
                  href("/admin/specifications/:id/choices/rename", { id }) +
                  changeQuery(query, { choice: value })
                }
                preventScrollReset
                title={t("admin:edit")}
                aria-label={`${t("admin:edit")}: ${value}`}
                className="icon-button"
              >
                <Pencil size={18} />
              </Link>
            )}
          </li>
        ))}
      </ul>
      <Pagination paging={paging} />
      <Outlet />
    </>
  );
}
