import type { ReactNode } from "react";
import { findPostPreview } from "~/features/content/blog/admin-queries.server";
import { ArticleBody, ArticleHeader } from "~/features/content/blog/article";
import { postPath, type Article } from "~/features/content/blog/post";
import { PostStatus } from "~/features/content/blog/post-table";
import { panel } from "~/features/users/guard.server";
import { useCanEdit } from "~/features/users/use-user";
import { href } from "~/lib/href";
import { paramsChanged } from "~/lib/revalidation";
import { t } from "~/locales/translate";
import { found, idParam } from "~/platform/replies.server";
import { Badge } from "~/ui/badge";
import { buttonClass, ButtonLink } from "~/ui/button";
import { DialogBody, DialogFooter, DialogLink, RouteDialog } from "~/ui/route-dialog";
import type { Route } from "./+types/preview";

export async function loader(args: Route.LoaderArgs): Promise<Article> {
  return found(await findPostPreview(panel(args).app.db.read, idParam(args.params)));
}

export const shouldRevalidate = paramsChanged;

export default function PreviewPost({ loaderData: post }: Route.ComponentProps): ReactNode {
  const canEdit = useCanEdit();
  const badges = (
    <>
      <Badge tone="accent">{post.category || t("site:nav.blog")}</Badge>
      <PostStatus post={post} />
    </>
  );
  return (
    <RouteDialog title={t("admin:blog.preview.title")} size="large">
      <DialogBody tabIndex={0} className="bg-page lg:px-14 lg:py-10">
        {!post.published && <p className="card mb-6 px-4 py-3 text-sm">{t("admin:blog.preview.draft")}</p>}
        <article>
          <ArticleHeader post={post} badges={badges} as="h2" />
          <ArticleBody post={post} />
        </article>
      </DialogBody>
      <DialogFooter closeLabel={t("close")}>
        {post.published && (
          <ButtonLink to={postPath(post)} variant="secondary" className="whitespace-nowrap">
            {t("admin:blog.preview.onSite")}
          </ButtonLink>
        )}
        {canEdit && (
          <DialogLink to={href("/admin/blog/:id/edit", { id: post.id })} replace className={buttonClass()}>
            {t("admin:edit")}
          </DialogLink>
        )}
      </DialogFooter>
    </RouteDialog>
  );
}
