import type { ReactNode } from "react";
import { Outlet, useSearchParams } from "react-router";
import { MainAction, ScreenHeader } from "~/features/panel/layout/screen-header";
import { panel, requireAdmin } from "~/features/users/guard.server";
import {
  getUserFigures,
  listUsers,
  type PageOfUsers,
  type UserFigures,
} from "~/features/users/queries.server";
import { UserTable } from "~/features/users/user-table";
import { href } from "~/lib/href";
import { searchText } from "~/lib/list-query";
import { formatNumber } from "~/lib/numbers";
import { requestedPage } from "~/lib/paging";
import { t } from "~/locales/translate";
import { Button } from "~/ui/button";
import { Pagination } from "~/ui/pagination";
import { NoMatch } from "~/ui/panel/no-match";
import { StatCards } from "~/ui/panel/stat-cards";
import { QueryForm, SearchInput } from "~/ui/query-form";
import type { Route } from "./+types/list";

const FIGURES = ["total", "active", "admins", "editors"] as const;

export const middleware: Route.MiddlewareFunction[] = [requireAdmin];

export async function loader(
  args: Route.LoaderArgs,
): Promise<PageOfUsers & { figures: UserFigures; ownId: number }> {
  const { app, session } = panel(args);
  const query = args.url.searchParams;
  return {
    ...(await listUsers(app.db.read, searchText(query), requestedPage(query))),
    figures: await getUserFigures(app.db.read),
    ownId: session.user.id,
  };
}

export default function UserList({ loaderData }: Route.ComponentProps): ReactNode {
  const { users, paging, figures, ownId } = loaderData;
  const [query] = useSearchParams();
  return (
    <>
      <ScreenHeader title={t("admin:users.title")} text={t("admin:users.text")}>
        <MainAction to={href("/admin/users/new")} label={t("admin:users.add")} />
      </ScreenHeader>
      <StatCards
        stats={FIGURES.map((name) => ({
          label: t(`admin:users.figures.${name}`),
          value: formatNumber(figures[name]),
        }))}
      />
      <QueryForm action={href("/admin/users")} query={query} searchAsYouType className="mb-4 flex gap-2">
        <SearchInput
          placeholder={t("admin:users.search")}
          defaultValue={searchText(query)}
          className="flex-1 sm:max-w-md"
        />
        <Button className="scripted:hidden">{t("apply")}</Button>
      </QueryForm>
      {users.length > 0 ? (
        <UserTable users={users} ownId={ownId} />
      ) : (
        <NoMatch
          title={t("admin:users.noMatch")}
          to={href("/admin/users")}
          label={t("admin:users.showAll")}
        />
      )}
      <Pagination paging={paging} />
      <Outlet />
    </>
  );
}
