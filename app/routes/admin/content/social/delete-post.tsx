import type { ReactNode } from "react";
import { deleteInstagramPost } from "~/features/content/social/instagram/commands.server";
import type { InstagramPost } from "~/features/content/social/instagram/instagram";
import { findInstagramPost } from "~/features/content/social/instagram/queries.server";
import { panel } from "~/features/users/guard.server";
import { paramsChanged } from "~/lib/revalidation";
import { t } from "~/locales/translate";
import { attempt, redirectToList, found, idParam, success } from "~/platform/replies.server";
import { ConfirmDelete } from "~/ui/forms/confirm-delete";
import { Thumbnail } from "~/ui/picture";
import type { Route } from "./+types/delete-post";

export async function loader(args: Route.LoaderArgs): Promise<InstagramPost> {
  return found(await findInstagramPost(panel(args).app.db.read, idParam(args.params)));
}

export const shouldRevalidate = paramsChanged;

export async function action(args: Route.ActionArgs): Promise<Response> {
  const { app, actor } = panel(args);
  const id = idParam(args.params);
  const toast = await attempt(t("admin:unexpected"), async () => {
    await deleteInstagramPost(app, actor, id);
    return success(t("admin:contact.posts.deleted"));
  });
  return redirectToList(args, "/admin/social", toast);
}

export default function DeletePost({
  loaderData: { picture, caption, url },
}: Route.ComponentProps): ReactNode {
  return (
    <ConfirmDelete
      title={t("admin:contact.posts.deleteTitle")}
      question={t("admin:contact.posts.deleteQuestion")}
    >
      <div className="flex items-center gap-3 text-sm text-muted">
        <Thumbnail picture={picture} />
        <p className="min-w-0">{caption || url}</p>
      </div>
    </ConfirmDelete>
  );
}
