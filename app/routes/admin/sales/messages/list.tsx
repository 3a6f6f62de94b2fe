import { Inbox as InboxIcon } from "lucide-react";
import type { ReactNode } from "react";
import { Outlet, redirect, useSearchParams } from "react-router";
import { InboxFilters } from "~/features/sales/inbox/inbox-filters";
import { applyMark } from "~/features/sales/inbox/mark-action.server";
import { parseInboxFilter } from "~/features/sales/inbox/message";
import { MessageList } from "~/features/sales/inbox/message-list";
import { listMessages, type Inbox } from "~/features/sales/inbox/queries.server";
import { ScreenHeader } from "~/features/panel/layout/screen-header";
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
