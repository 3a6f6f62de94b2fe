import { Palette } from "lucide-react";
import type { ReactNode } from "react";
import { Outlet, redirect, useSearchParams } from "react-router";
import { FinishCards } from "~/features/catalogue/finishes/finish-cards";
import { readLibraryPage, type LibraryPage } from "~/features/catalogue/finishes/queries.server";
import { MainAction, ScreenHeader } from "~/features/panel/layout/screen-header";
import { panel } from "~/features/users/guard.server";
import { href } from "~/lib/href";
import { searchText } from "~/lib/list-query";
import { PAGE_SIZE } from "~/lib/paging";
import { t } from "~/locales/translate";
import { readFields } from "~/platform/forms/body.server";
import { chosenIds } from "~/platform/forms/selection.server";
import { failure, redirectBack } from "~/platform/replies.server";
import { Button } from "~/ui/button";
import { EmptyState } from "~/ui/empty-state";
import { Pagination } from "~/ui/pagination";
import { NoMatch } from "~/ui/panel/no-match";
import { QueryForm, SearchInput } from "~/ui/query-form";
import { Select } from "~/ui/select";
import type { Route } from "./+types/list";

export function loader(args: Route.LoaderArgs): Promise<LibraryPage> {
  return readLibraryPage(panel(args).app.db.read, args.url.searchParams);
}

/** Leads a selection to its dialog. */
export async function action(args: Route.ActionArgs): Promise<Response> {
  const fields = await readFields(args.request);
  const button = (["offer", "group", "delete"] as const).find((name) => fields.has(name));
  const id = button && chosenIds(fields, button).join();
  if (!id)
    return redirectBack(args, href("/admin/finishes"), { toast: failure(t("admin:finishes.noneSelected")) });
  return redirect(href(`/admin/finishes/:id/${button}`, { id }) + args.url.search, 303);
}

export default function FinishList({ loaderData }: Route.ComponentProps): ReactNode {
  const { finishes, groups, paging } = loaderData;
  const size = groups.reduce((sum, { ids }) => sum + ids.length, 0);
  const add = <MainAction to={href("/admin/finishes/new")} label={t("admin:finishes.add")} />;
  return (
    <>
      <ScreenHeader title={t("admin:finishes.title")} text={t("admin:finishes.text")}>
        {add}
      </ScreenHeader>
      {size > PAGE_SIZE && <Filters groups={groups.flatMap(({ name }) => name || [])} />}
      {size === 0 && (
        <EmptyState icon={Palette} title={t("admin:finishes.empty")}>
          {add}
        </EmptyState>
      )}
      {size > 0 && finishes.length === 0 && (
        <NoMatch title={t("admin:finishes.noMatch")} to={href("/admin/finishes")} />
      )}
      {finishes.length > 0 && <FinishCards {...loaderData} />}
      <Pagination paging={paging} />
      <Outlet />
    </>
  );
}

function Filters({ groups }: { groups: string[] }): ReactNode {
  const [query] = useSearchParams();
  return (
    <QueryForm
      action={href("/admin/finishes")}
      query={query}
      searchAsYouType
      className="mb-4 flex flex-wrap gap-2"
    >
      <SearchInput
        placeholder={t("admin:finishes.search")}
        defaultValue={searchText(query)}
        className="w-full sm:max-w-md sm:flex-1"
      />
      {groups.length > 0 && (
        <Select
          name="group"
          aria-label={t("admin:finishes.groupFilter")}
          defaultValue={query.get("group") ?? ""}
          options={[
            { value: "", label: t("admin:finishes.allGroups") },
            ...groups.map((name) => ({ value: name, label: name })),
          ]}
          className="max-sm:flex-1 sm:w-52"
        />
      )}
      <Button className="scripted:hidden">{t("apply")}</Button>
    </QueryForm>
  );
}
