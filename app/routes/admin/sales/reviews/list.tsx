import { MessageSquareQuote } from "lucide-react";
import type { ReactNode } from "react";
import { Outlet, useSearchParams } from "react-router";
import { ScreenHeader } from "~/features/panel/layout/screen-header";
import { AdminReviews } from "~/features/sales/reviews/admin-list";
import { listAdminReviews, type ReviewList } from "~/features/sales/reviews/admin-queries.server";
import { moveReview } from "~/features/sales/reviews/commands.server";
import { requestedStatus, STATUSES } from "~/features/sales/reviews/review";
import { panel } from "~/features/users/guard.server";
import { href } from "~/lib/href";
import { parseId } from "~/lib/ids";
import { requestedPage } from "~/lib/paging";
import { t } from "~/locales/translate";
import { readFields, textField } from "~/platform/forms/body.server";
import { attempt, found, redirectBack, success } from "~/platform/replies.server";
import { EmptyState } from "~/ui/empty-state";
import { Pagination } from "~/ui/pagination";
import { Tabs } from "~/ui/panel/tabs";
import type { Route } from "./+types/list";

export function loader(args: Route.LoaderArgs): Promise<ReviewList> {
  const query = args.url.searchParams;
  return listAdminReviews(panel(args).app.db.read, requestedStatus(query), requestedPage(query));
}

/** The button's `name` is the new status, and its `value` is the review's id. */
export async function action(args: Route.ActionArgs): Promise<Response> {
  const { app, actor } = panel(args);
  const fields = await readFields(args.request);
  const status = found(STATUSES.find((name) => fields.has(name)));
  const id = found(parseId(textField(fields, status)));
  const toast = await attempt(t("admin:failed"), async () => {
    await moveReview(app, actor, id, status);
    return success(t(`admin:reviews.moved.${status}`));
  });
  return redirectBack(args, href("/admin/reviews"), { toast });
}

export default function Reviews({
  loaderData: { reviews, paging, counts },
}: Route.ComponentProps): ReactNode {
  const [query] = useSearchParams();
  const current = requestedStatus(query);
  return (
    <>
      <ScreenHeader title={t("admin:reviews.nav")} text={t("admin:reviews.text")} />
      <div className="mb-3 flex">
        <Tabs
          label={t("admin:reviews.tabsLabel")}
          tabs={STATUSES.map((status) => ({
            label: t(`admin:reviews.tabs.${status}`),
            to: status === "pending" ? href("/admin/reviews") : `${href("/admin/reviews")}?tab=${status}`,
            count: counts[status],
            isCurrent: status === current,
          }))}
        />
      </div>
      {reviews.length > 0 ? (
        <AdminReviews reviews={reviews} />
      ) : (
        <EmptyState
          icon={MessageSquareQuote}
          title={t(`admin:reviews.empty.${current}`)}
          text={current === "rejected" ? undefined : t("admin:reviews.emptyText")}
        />
      )}
      <Pagination paging={paging} />
      <Outlet />
    </>
  );
}
