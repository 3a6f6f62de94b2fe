import type { ReactNode } from "react";
import { findStoredPost } from "~/features/content/blog/admin-queries.server";
import { deletePost } from "~/features/content/blog/commands.server";
import { panel } from "~/features/users/guard.server";
import { paramsChanged } from "~/lib/revalidation";
import { t } from "~/locales/translate";
import { attempt, redirectToList, found, idParam, success } from "~/platform/replies.server";
import { ConfirmDelete } from "~/ui/forms/confirm-delete";
import type { Route } from "./+types/delete";

export async function loader(args: Route.LoaderArgs): Promise<{ title: string }> {
  const { title } = found(await findStoredPost(panel(args).app.db.read, idParam(args.params)));
  return { title };
}

export const shouldRevalidate = paramsChanged;

export async function action(args: Route.ActionArgs): Promise<Response> {
  const { app, actor } = panel(args);
  const id = idParam(args.params);
  const toast = await attempt(t("admin:failed"), async () => {
    await deletePost(app, actor, id);
    return success(t("admin:blog.deleted"));
  });
  return redirectToList(args, "/admin/blog", toast);
}

export default function DeletePost({ loaderData: { title } }: Route.ComponentProps): ReactNode {
  return (
    <ConfirmDelete title={t("admin:blog.deleteTitle")} question={t("admin:blog.deleteQuestion", { title })} />
  );
}
