import { ClipboardList, Plus } from "lucide-react";
import type { ReactNode } from "react";
import { useSearchParams } from "react-router";
import { ScreenHeader } from "~/features/panel/layout/screen-header";
import { BelowListNotice } from "~/features/sales/quote-admin/below-list-notice";
import { listOffersBelowList } from "~/features/sales/quote-admin/below-list.server";
import { listAssignees, listQuotes, type QuoteList } from "~/features/sales/quote-admin/queries.server";
import { QuoteFilters } from "~/features/sales/quote-admin/quote-filters";
import { QuoteRows } from "~/features/sales/quote-admin/quote-list";
import { parseQuoteFilter } from "~/features/sales/quote-admin/quote-rules";
import { panel } from "~/features/users/guard.server";
import { useCanEdit } from "~/features/users/use-user";
import { href } from "~/lib/href";
import { t } from "~/locales/translate";
import { ButtonLink } from "~/ui/button";
import { EmptyState } from "~/ui/empty-state";
import { Pagination } from "~/ui/pagination";
import { NoMatch } from "~/ui/panel/no-match";
import type { SelectOption } from "~/ui/select";
import type { Route } from "./+types/list";

export async function loader(
  args: Route.LoaderArgs,
): Promise<{ list: QuoteList; assignees: SelectOption[]; belowList: number }> {
  const { app } = panel(args);
  return {
    list: await listQuotes(app.db.read, parseQuoteFilter(args.url.searchParams), app.now()),
    assignees: await listAssignees(app.db.read),
    belowList: (await listOffersBelowList(app)).length,
  };
}

export default function Quotes({
  loaderData: { list, assignees, belowList },
}: Route.ComponentProps): ReactNode {
  return (
    <>
      <ScreenHeader title={t("admin:quotes.nav")} text={t("admin:quotes.text")}>
        {useCanEdit() && (
          <ButtonLink to={href("/admin/quotes/new")}>
            <Plus size={18} />
            {t("admin:quotes.create")}
          </ButtonLink>
        )}
      </ScreenHeader>
      <BelowListNotice total={belowList} />
      <QuoteFilters counts={list.counts} assignees={assignees} />
      {list.quotes.length > 0 ? <QuoteRows list={list} /> : <NoQuotes />}
      <Pagination paging={list.paging} />
    </>
  );
}

function NoQuotes(): ReactNode {
  const { status, search, assignee, period, lost } = parseQuoteFilter(useSearchParams()[0]);
  if (status === "all" && !search && !assignee && !period && !lost) {
    return (
      <EmptyState
        icon={ClipboardList}
        title={t("admin:quotes.list.empty")}
        text={t("admin:quotes.list.emptyText")}
      />
    );
  }
  return <NoMatch title={t("admin:quotes.list.noMatch")} to={href("/admin/quotes")} />;
}
