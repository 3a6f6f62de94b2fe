import type { ReactNode } from "react";
import { deleteInstagramPost } from "~/features/content/social/instagram/commands.server";
import type { InstagramPost } from "~/features/content/social/instagram/instagram";
import { findInstagramPost } from "~/features/content/social/instagram/queries.server";
import { submitDelete } from "~/features/panel/actions/submit.server";
import { panel } from "~/features/users/guard.server";
import { href } from "~/lib/href";
import { paramsChanged } from "~/lib/revalidation";
import { t } from "~/locales/translate";
import { found, idParam } from "~/platform/replies.server";
import { ConfirmDelete } from "~/ui/forms/confirm-delete";
import { Thumbnail } from "~/ui/picture";
import type { Route } from "./+types/delete-post";

export async function loader(args: Route.LoaderArgs): Promise<InstagramPost> {
  return found(await findInstagramPost(panel(args).app.db.read, idParam(args.params)));
}

export const shouldRevalidate = paramsChanged;

export function action(args: Route.ActionArgs): Promise<Response> {
  return submitDelete(args, deleteInstagramPost, {
    list: href("/admin/social"),
    done: t("admin:contact.posts.deleted"),
    failed: t("admin:unexpected"),
  });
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
        <Thumbnail picture={picture} isScene />
        <p className="min-w-0">{caption || url}</p>
      </div>
    </ConfirmDelete>
  );
}
