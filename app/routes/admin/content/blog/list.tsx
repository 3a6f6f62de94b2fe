import { Newspaper } from "lucide-react";
import type { ReactNode } from "react";
import { Outlet } from "react-router";
import {
  getPostFigures,
  listAdminPosts,
  type PostFigures,
} from "~/features/content/blog/admin-queries.server";
import type { PageOfPosts } from "~/features/content/blog/cards.server";
import { parseAdminPostFilter } from "~/features/content/blog/filters";
import { PostTable } from "~/features/content/blog/post-table";
import { MainAction, ScreenHeader } from "~/features/panel/layout/screen-header";
import { panel } from "~/features/users/guard.server";
import { useCanEdit } from "~/features/users/use-user";
import { href } from "~/lib/href";
import { formatNumber } from "~/lib/numbers";
import { t } from "~/locales/translate";
import { buttonClass } from "~/ui/button";
import { EmptyState } from "~/ui/empty-state";
import { Pagination } from "~/ui/pagination";
import { NoMatch } from "~/ui/panel/no-match";
import { StatCards } from "~/ui/panel/stat-cards";
import { StatusFilters } from "~/ui/panel/status-filters";
import { DialogLink } from "~/ui/route-dialog";
import type { Route } from "./+types/list";

export async function loader(args: Route.LoaderArgs): Promise<PageOfPosts & { figures: PostFigures }> {
  const { app } = panel(args);
  return {
    ...(await listAdminPosts(app, parseAdminPostFilter(args.url.searchParams))),
    figures: await getPostFigures(app.db.read),
  };
}

export default function PostList({
  loaderData: { posts, paging, figures },
}: Route.ComponentProps): ReactNode {
  const canEdit = useCanEdit();
  const add = <MainAction to={href("/admin/blog/new")} label={t("admin:blog.add")} />;
  return (
    <>
      <ScreenHeader title={t("admin:blog.title")} text={t("admin:blog.text")}>
        {canEdit && (
          <div className="flex flex-wrap gap-2">
            <DialogLink to={href("/admin/blog/about")} className={buttonClass("secondary", "bg-surface")}>
              {t("admin:blog.about.edit")}
            </DialogLink>
            {add}
          </div>
        )}
      </ScreenHeader>
      {figures.total === 0 ? (
        <EmptyState icon={Newspaper} title={t("admin:blog.empty")} text={t("admin:blog.emptyText")}>
          {add}
        </EmptyState>
      ) : (
        <>
          <StatCards
            stats={[
              { label: t("admin:blog.totalPosts"), value: formatNumber(figures.total) },
              { label: t("site:blog.published"), value: formatNumber(figures.published) },
              { label: t("admin:blog.draft"), value: formatNumber(figures.total - figures.published) },
              { label: t("admin:blog.totalViews"), value: formatNumber(figures.views) },
            ]}
          />
          <StatusFilters
            action={href("/admin/blog")}
            searchLabel={t("admin:blog.search")}
            statusLabel={t("admin:blog.columns.status")}
            statuses={[
              { value: "published", label: t("site:blog.published") },
              { value: "draft", label: t("admin:blog.draft") },
            ]}
          />
          {posts.length > 0 ? (
            <PostTable posts={posts} />
          ) : (
            <NoMatch
              title={t("admin:blog.noMatch")}
              to={href("/admin/blog")}
              label={t("site:blog.showAll")}
            />
          )}
          <Pagination paging={paging} />
        </>
      )}
      <Outlet />
    </>
  );
}
