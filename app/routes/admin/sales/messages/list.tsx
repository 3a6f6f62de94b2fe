import { Inbox as InboxIcon } from "lucide-react";
import type { ReactNode } from "react";
import { useSearchParams, Outlet, redirect } from "react-router";
import { ScreenHeader } from "~/features/panel/layout/screen-header";
import { parseInboxFilter, TABS, type Tab } from "~/features/sales/inbox/message";
import { MessageList } from "~/features/sales/inbox/message-list";
import { listMessages, type Inbox } from "~/features/sales/inbox/queries.server";
import { applyMark } from "~/features/sales/inbox/selection.server";
import { panel } from "~/features/users/guard.server";
import { href } from "~/lib/href";
import { changeQuery } from "~/lib/links";
import type { WholeList } from "~/lib/whole-list";
import { t } from "~/locales/translate";
import { readFields } from "~/platform/forms/body.server";
import { chosenKey, wholeListOf } from "~/platform/forms/selection.server";
import { redirectBack } from "~/platform/replies.server";
import { EmptyState } from "~/ui/empty-state";
import { ErrorScreen } from "~/ui/error-screen";
import { Pagination } from "~/ui/pagination";
import { NoMatch } from "~/ui/panel/no-match";
import { Tabs } from "~/ui/panel/tabs";
import { QueryForm, SearchInput } from "~/ui/query-form";
import type { Route } from "./+types/list";

export async function loader(args: Route.LoaderArgs): Promise<Inbox & { wholeList: WholeList }> {
  const db = panel(args).app.db.read;
  const inbox = await listMessages(db, parseInboxFilter(args.url.searchParams));
  return { ...inbox, wholeList: await wholeListOf(db, "messages", inbox.paging.total) };
}

export async function action(args: Route.ActionArgs): Promise<Response> {
  const fields = await readFields(args.request);
  const toDelete = chosenKey(fields, "delete");
  if (toDelete) return redirect(href("/admin/messages/:id/delete", { id: toDelete }) + args.url.search, 303);
  return redirectBack(args, href("/admin/messages"), { toast: await applyMark(args, fields) });
}

export default function Messages({
  loaderData: { messages, paging, counts, wholeList },
}: Route.ComponentProps): ReactNode {
  const [query] = useSearchParams();
  const isEmpty = counts.all + counts.spam === 0 && !parseInboxFilter(query).search;
  return (
    <>
      <ScreenHeader title={t("admin:inbox.nav")} text={t("admin:inbox.text")} />
      {!isEmpty && <InboxFilters counts={counts} />}
      {messages.length > 0 ? <MessageList messages={messages} wholeList={wholeList} /> : <NoMessages />}
      <Pagination paging={paging} />
      <Outlet />
    </>
  );
}

function NoMessages(): ReactNode {
  const [query] = useSearchParams();
  const { tab, search } = parseInboxFilter(query);
  if (!search) {
    const text = tab === "all" ? t("admin:inbox.emptyText") : undefined;
    return <EmptyState icon={InboxIcon} title={t(`admin:inbox.empty.${tab}`)} text={text} />;
  }
  return (
    <NoMatch
      title={t("admin:inbox.noMatch")}
      to={href("/admin/messages") + changeQuery(query, { search: null, page: null })}
      label={t("admin:inbox.clearSearch")}
    />
  );
}

export function ErrorBoundary(): ReactNode {
  return <ErrorScreen text={t("admin:inbox.loadFailed")} />;
}

function InboxFilters({ counts }: { counts: Record<Tab, number> }): ReactNode {
  const [query] = useSearchParams();
  const { tab: current, search } = parseInboxFilter(query);
  return (
    <div className="mb-3 flex flex-wrap justify-between gap-3">
      <Tabs
        label={t("admin:inbox.tabsLabel")}
        tabs={TABS.map((tab) => ({
          label: t(`admin:inbox.tabs.${tab}`),
          to: `${href("/admin/messages")}${changeQuery(query, { tab: tab === "all" ? null : tab, page: null })}`,
          count: counts[tab],
          isCurrent: tab === current,
        }))}
      />
      <QueryForm
        action={href("/admin/messages")}
        query={query}
        searchAsYouType
        className="min-w-0 grow basis-72 self-center xl:max-w-md"
      >
        {current !== "all" && <input type="hidden" name="tab" value={current} />}
        <SearchInput placeholder={t("admin:inbox.search")} defaultValue={search} />
      </QueryForm>
    </div>
  );
}
