import type { ReactNode } from "react";
import { listCategoryNames } from "~/features/content/blog/admin-queries.server";
import { createPost } from "~/features/content/blog/commands.server";
import { PostFields } from "~/features/content/blog/post-fields";
import { postForm } from "~/features/content/blog/schema.server";
import { panel } from "~/features/users/guard.server";
import { paramsChanged } from "~/lib/revalidation";
import { t } from "~/locales/translate";
import { submitForm, type FormOutcome } from "~/platform/forms/submit.server";
import { redirectToUnfilteredList, success } from "~/platform/replies.server";
import { DialogForm } from "~/ui/forms/action-form";
import { keepDraft } from "~/ui/forms/keep-draft";
import { RouteDialog } from "~/ui/route-dialog";
import type { Route } from "./+types/new";

export async function loader(args: Route.LoaderArgs): Promise<{ author: string; categories: string[] }> {
  const { app, session } = panel(args);
  return { author: session.user.name, categories: await listCategoryNames(app.db.read) };
}

export const shouldRevalidate = paramsChanged;

export function action(args: Route.ActionArgs): Promise<FormOutcome> {
  const { app, actor } = panel(args);
  return submitForm(args, postForm(), {
    failure: t("admin:failed"),
    async save(draft) {
      await createPost(app, actor, draft);
      return redirectToUnfilteredList(args, "/admin/blog", success(t("admin:blog.created")));
    },
  });
}

export const clientAction = keepDraft;

export default function NewPost({
  loaderData: { author, categories },
  actionData,
}: Route.ComponentProps): ReactNode {
  return (
    <RouteDialog title={t("admin:blog.newTitle")} size="large">
      <DialogForm defaults={{ author }} reply={actionData} hasFiles>
        <PostFields categories={categories} />
      </DialogForm>
    </RouteDialog>
  );
}
