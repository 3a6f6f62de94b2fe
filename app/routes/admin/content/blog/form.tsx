import type { ReactNode } from "react";
import { findStoredPost, listCategoryNames } from "~/features/content/blog/admin-queries.server";
import { updatePost, createPost } from "~/features/content/blog/commands.server";
import { PostFields } from "~/features/content/blog/post-fields";
import { postForm } from "~/features/content/blog/schema.server";
import { submitRecord, editedId } from "~/features/panel/actions/submit.server";
import { panel } from "~/features/users/guard.server";
import type { FormValues } from "~/lib/forms";
import { href } from "~/lib/href";
import { paramsChanged } from "~/lib/revalidation";
import { t } from "~/locales/translate";
import { storedForm } from "~/platform/forms/define-form.server";
import type { FormOutcome, StoredForm } from "~/platform/forms/submit.server";
import { found } from "~/platform/replies.server";
import { FormDialog } from "~/ui/forms/action-form";
import { keepDraft } from "~/ui/forms/keep-draft";
import type { Route } from "./+types/form";

export async function loader(
  args: Route.LoaderArgs,
): Promise<{ categories: string[]; stored?: StoredForm; defaults?: FormValues }> {
  const db = panel(args).app.db.read;
  const id = editedId(args.params);
  const categories = await listCategoryNames(db);
  if (id === null) return { categories, defaults: { author: panel(args).session.user.name } };
  return { categories, stored: await storedForm(db, postForm(), found(await findStoredPost(db, id))) };
}

export const shouldRevalidate = paramsChanged;

export function action(args: Route.ActionArgs): Promise<FormOutcome> {
  return submitRecord(args, postForm(), {
    create: createPost,
    update: updatePost,
    reload: () => loader(args),
    list: href("/admin/blog"),
    done: { created: t("admin:blog.created"), updated: t("admin:blog.updated") },
  });
}

export const clientAction = keepDraft;

export default function PostDialog({ loaderData, actionData, params }: Route.ComponentProps): ReactNode {
  const { categories, stored, defaults } = loaderData;
  return (
    <FormDialog
      key={params.id}
      title={t(stored ? "admin:blog.editTitle" : "admin:blog.newTitle")}
      stored={stored}
      defaults={defaults}
      reply={actionData}
      size="large"
      hasFiles
    >
      <PostFields categories={categories} />
    </FormDialog>
  );
}
