import { Eye } from "lucide-react";
import type { ReactNode } from "react";
import { useCanEdit } from "~/features/users/use-user";
import { formatDateTime } from "~/lib/dates";
import { href } from "~/lib/href";
import { formatNumber } from "~/lib/numbers";
import { t } from "~/locales/translate";
import { Badge } from "~/ui/badge";
import { RowAction, EditAction, DeleteAction } from "~/ui/panel/row-action";
import { Table } from "~/ui/panel/table";
import { DialogLink } from "~/ui/route-dialog";
import { Day, useAuthor } from "./byline";
import { CoverImage } from "./cover";
import type { PostCardData } from "./post";

const COLUMNS = ["post", "category", "author", "status", "created", "views"] as const;
const NOT_ON_PHONES = [COLUMNS.indexOf("author"), COLUMNS.indexOf("views")];

export function PostStatus({ post: { published, scheduledAt } }: { post: PostCardData }): ReactNode {
  if (scheduledAt)
    return <Badge tone="accent">{t("admin:blog.scheduled", { time: formatDateTime(scheduledAt) })}</Badge>;
  return (
    <Badge tone={published ? "success" : "neutral"}>
      {t(published ? "site:blog.published" : "admin:blog.draft")}
    </Badge>
  );
}

export function PostTable({ posts }: { posts: PostCardData[] }): ReactNode {
  const canEdit = useCanEdit();
  const rows = posts.map((post) => {
    const { id, title } = post;
    const path = href("/admin/blog/:id", { id });
    return {
      id,
      cells: [
        <div key="post" className="flex items-center gap-3 xl:max-w-xs">
          <CoverImage cover={post.cover} sizes="80px" className="size-14 shrink-0 rounded-lg xl:size-12" />
          <DialogLink
            to={canEdit ? href("/admin/blog/:id/edit", { id }) : path}
            className="font-semibold wrap-anywhere hover:text-accent"
          >
            {title}
          </DialogLink>
        </div>,
        <span key="category" className="wrap-anywhere">
          {post.category || t("site:nav.blog")}
        </span>,
        <Author key="author" post={post} />,
        <PostStatus key="status" post={post} />,
        <span key="created" className="whitespace-nowrap">
          <Day instant={post.createdAt} />
        </span>,
        <span key="views" className="whitespace-nowrap text-muted">
          {t("admin:blog.viewCount", { total: formatNumber(post.views) })}
        </span>,
      ],
      actions: (
        <>
          <RowAction to={path} label={t("admin:preview")} subject={title} icon={Eye} />
          {canEdit && <EditAction to={href("/admin/blog/:id/edit", { id })} subject={title} />}
          {canEdit && <DeleteAction to={href("/admin/blog/:id/delete", { id })} subject={title} />}
        </>
      ),
    };
  });
  return (
    <Table
      columns={COLUMNS.map((column) => t(`admin:blog.columns.${column}`))}
      rows={rows}
      notOnPhones={NOT_ON_PHONES}
    />
  );
}

function Author({ post }: { post: PostCardData }): ReactNode {
  return <span className="wrap-anywhere">{useAuthor(post)}</span>;
}
