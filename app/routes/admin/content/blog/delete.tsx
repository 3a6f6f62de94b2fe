import type { ReactNode } from "react";
import { findStoredPost } from "~/features/content/blog/admin-queries.server";
import { deletePost } from "~/features/content/blog/commands.server";
import { submitDelete } from "~/features/panel/actions/submit.server";
import { panel } from "~/features/users/guard.server";
import { href } from "~/lib/href";
import { paramsChanged } from "~/lib/revalidation";
import { t } from "~/locales/translate";
import { found, idParam } from "~/platform/replies.server";
import { ConfirmDelete } from "~/ui/forms/confirm-delete";
import type { Route } from "./+types/delete";

export async function loader(args: Route.LoaderArgs): Promise<{ title: string }> {
  const { title } = found(await findStoredPost(panel(args).app.db.read, idParam(args.params)));
  return { title };
}

export const shouldRevalidate = paramsChanged;

export function action(args: Route.ActionArgs): Promise<Response> {
  return submitDelete(args, deletePost, { list: href("/admin/blog"), done: t("admin:blog.deleted") });
}

export default function DeletePost({ loaderData: { title } }: Route.ComponentProps): ReactNode {
  return (
    <ConfirmDelete title={t("admin:blog.deleteTitle")} question={t("admin:blog.deleteQuestion", { title })} />
  );
}
