import { clsx } from "clsx";
import { Eye, Pencil, Trash2 } from "lucide-react";
import type { ReactNode } from "react";
import { useCanEdit } from "~/features/users/use-user";
import { formatNumber } from "~/lib/numbers";
import { t } from "~/locales/translate";
import { Badge } from "~/ui/badge";
import { RowAction } from "~/ui/panel/row-action";
import { DialogLink } from "~/ui/route-dialog";
import { Day, useAuthor } from "./byline";
import { CoverImage } from "./cover";
import type { PostCardData } from "./post";

const COLUMNS = ["post", "category", "author", "status", "created", "views", "actions"] as const;
const CELL = "xl:px-3 xl:py-2.5 xl:first:pl-4";

export function PostStatus({ published }: { published: boolean }): ReactNode {
  return (
    <Badge tone={published ? "success" : "neutral"}>
      {t(published ? "site:blog.published" : "admin:blog.draft")}
    </Badge>
  );
}

/** A table where its seven columns fit, and cards elsewhere. */
export function PostTable({ posts }: { posts: PostCardData[] }): ReactNode {
  return (
    <div className="xl:overflow-x-auto xl:rounded-xl xl:border xl:bg-surface">
      <table className="w-full text-sm max-xl:block">
        <thead className="text-left text-caption text-muted max-xl:hidden">
          <tr>
            {COLUMNS.map((column) => (
              <th key={column} className={clsx(CELL, "font-medium last:pr-5 last:text-right")}>
                {t(`admin:blog.columns.${column}`)}
              </th>
            ))}
          </tr>
        </thead>
        <tbody className="gap-3 max-xl:grid md:grid-cols-2">
          {posts.map((post) => (
            <Row key={post.id} post={post} />
          ))}
        </tbody>
      </table>
    </div>
  );
}

function Row({ post }: { post: PostCardData }): ReactNode {
  const canEdit = useCanEdit();
  const author = useAuthor(post);
  const { title } = post;
  const path = `/admin/blog/${post.id}`;
  const category = post.category || t("site:nav.blog");
  const views = formatNumber(post.views);
  return (
    <tr className="min-w-0 flex-wrap content-between items-center gap-2 max-xl:flex max-xl:rounded-xl max-xl:border max-xl:bg-surface max-xl:px-3 max-xl:pt-3 xl:border-t">
      <td className={clsx(CELL, "w-full xl:w-1/3")}>
        <div className="flex items-center gap-3">
          <CoverImage cover={post.cover} sizes="80px" className="size-14 shrink-0 rounded-lg xl:size-12" />
          <div className="min-w-0 wrap-anywhere">
            <DialogLink to={canEdit ? `${path}/edit` : path} className="font-semibold hover:text-accent">
              {title}
            </DialogLink>
            <p className="text-caption text-muted xl:hidden">
              {category} · {author}
            </p>
          </div>
        </div>
      </td>
      <td className={clsx(CELL, "max-xl:hidden")}>{category}</td>
      <td className={clsx(CELL, "max-xl:hidden")}>{author}</td>
      <td className={clsx(CELL, "max-xl:mr-auto")}>
        <PostStatus published={post.published} />
      </td>
      <td className={clsx(CELL, "whitespace-nowrap max-xl:text-xs max-xl:text-muted")}>
        <Day instant={post.createdAt} />
        <span className="xl:hidden"> · {t("admin:blog.viewCount", { total: views })}</span>
      </td>
      <td className={clsx(CELL, "tabular-nums max-xl:hidden")}>{views}</td>
      <td className="max-xl:w-full max-xl:border-t max-xl:py-1 xl:pr-2">
        <div className="flex justify-around xl:justify-end">
          <RowAction to={path} label={t("admin:blog.preview.open")} subject={title} icon={Eye} />
          {canEdit && (
            <>
              <RowAction to={`${path}/edit`} label={t("admin:edit")} subject={title} icon={Pencil} />
              <RowAction to={`${path}/delete`} label={t("admin:delete")} subject={title} icon={Trash2} />
            </>
          )}
        </div>
      </td>
    </tr>
  );
}
