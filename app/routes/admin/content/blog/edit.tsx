import type { ReactNode } from "react";
import { findStoredPost, listCategoryNames } from "~/features/content/blog/admin-queries.server";
import { updatePost } from "~/features/content/blog/commands.server";
import { PostFields } from "~/features/content/blog/post-fields";
import { postForm } from "~/features/content/blog/schema.server";
import { panel } from "~/features/users/guard.server";
import { paramsChanged } from "~/lib/revalidation";
import { t } from "~/locales/translate";
import { storedForm } from "~/platform/forms/define-form.server";
import { submitForm, type FormOutcome, type StoredForm } from "~/platform/forms/submit.server";
import { redirectToList, found, idParam, success } from "~/platform/replies.server";
import { DialogForm } from "~/ui/forms/action-form";
import { keepDraft } from "~/ui/forms/keep-draft";
import { RouteDialog } from "~/ui/route-dialog";
import type { Route } from "./+types/edit";

export async function loader(args: Route.LoaderArgs): Promise<{ stored: StoredForm; categories: string[] }> {
  const db = panel(args).app.db.read;
  return {
    stored: await storedForm(db, postForm(), found(await findStoredPost(db, idParam(args.params)))),
    categories: await listCategoryNames(db),
  };
}

export const shouldRevalidate = paramsChanged;

export function action(args: Route.ActionArgs): Promise<FormOutcome> {
  const { app, actor } = panel(args);
  const id = idParam(args.params);
  return submitForm(args, postForm(), {
    failure: t("admin:failed"),
    reload: async () => (await loader(args)).stored,
    async save(draft, version) {
      await updatePost(app, actor, id, version, draft);
      return redirectToList(args, "/admin/blog", success(t("admin:blog.updated")));
    },
  });
}

export const clientAction = keepDraft;

export default function EditPost({ loaderData, actionData, params }: Route.ComponentProps): ReactNode {
  return (
    <RouteDialog key={params.id} title={t("admin:blog.editTitle")} size="large">
      <DialogForm stored={loaderData.stored} reply={actionData} hasFiles>
        <PostFields categories={loaderData.categories} />
      </DialogForm>
    </RouteDialog>
  );
}
