import { ClipboardList, Plus } from "lucide-react";
import type { ReactNode } from "react";
import { useSearchParams } from "react-router";
import { ScreenHeader } from "~/features/panel/layout/screen-header";
import { parseDeskFilter } from "~/features/sales/quote-admin/desk";
import { DeskFilters } from "~/features/sales/quote-admin/desk-filters";
import { listAssignees, listQuotes, type QuoteList } from "~/features/sales/quote-admin/queries.server";
import { QuoteRows } from "~/features/sales/quote-admin/quote-list";
import { panel } from "~/features/users/guard.server";
import { useCanEdit } from "~/features/users/use-user";
import { t } from "~/locales/translate";
import { ButtonLink } from "~/ui/button";
import { EmptyState } from "~/ui/empty-state";
import { Pagination } from "~/ui/pagination";
import { NoMatch } from "~/ui/panel/no-match";
import type { SelectOption } from "~/ui/select";
import type { Route } from "./+types/list";

export async function loader(
  args: Route.LoaderArgs,
): Promise<{ list: QuoteList; assignees: SelectOption[] }> {
  const { app } = panel(args);
  return {
    list: await listQuotes(app.db.read, parseDeskFilter(args.url.searchParams), app.now()),
    assignees: await listAssignees(app.db.read),
  };
}

export default function Quotes({ loaderData: { list, assignees } }: Route.ComponentProps): ReactNode {
  return (
    <>
      <ScreenHeader title={t("admin:quoteDesk.nav")} text={t("admin:quoteDesk.text")}>
        {useCanEdit() && (
          <ButtonLink to="/admin/quotes/new">
            <Plus size={18} />
            {t("admin:quoteDesk.create")}
          </ButtonLink>
        )}
      </ScreenHeader>
      <DeskFilters counts={list.counts} assignees={assignees} />
      {list.quotes.length > 0 ? <QuoteRows list={list} /> : <NoQuotes />}
      <Pagination paging={list.paging} />
    </>
  );
}

function NoQuotes(): ReactNode {
  const { status, search, assignee } = parseDeskFilter(useSearchParams()[0]);
  if (status === "all" && !search && !assignee) {
    return (
      <EmptyState
        icon={ClipboardList}
        title={t("admin:quoteDesk.list.empty")}
        text={t("admin:quoteDesk.list.emptyText")}
      />
    );
  }
  return <NoMatch title={t("admin:quoteDesk.list.noMatch")} to="/admin/quotes" />;
}
