import type { ReactNode } from "react";
import { updateInstagramPost } from "~/features/content/social/instagram/commands.server";
import { InstagramPostFields } from "~/features/content/social/instagram/instagram-fields";
import { findInstagramPost } from "~/features/content/social/instagram/queries.server";
import { instagramPostForm } from "~/features/content/social/instagram/schema.server";
import { panel } from "~/features/users/guard.server";
import { paramsChanged } from "~/lib/revalidation";
import { t } from "~/locales/translate";
import { storedForm } from "~/platform/forms/define-form.server";
import { submitForm, type FormOutcome, type StoredForm } from "~/platform/forms/submit.server";
import { redirectToList, found, idParam, success } from "~/platform/replies.server";
import { DialogForm } from "~/ui/forms/action-form";
import { keepDraft } from "~/ui/forms/keep-draft";
import { RouteDialog } from "~/ui/route-dialog";
import type { Route } from "./+types/edit-post";

export async function loader(args: Route.LoaderArgs): Promise<StoredForm> {
  const db = panel(args).app.db.read;
  const post = found(await findInstagramPost(db, idParam(args.params)));
  return storedForm(db, instagramPostForm(), { ...post, imageId: post.picture.id });
}

export const shouldRevalidate = paramsChanged;

export function action(args: Route.ActionArgs): Promise<FormOutcome> {
  const { app, actor } = panel(args);
  const id = idParam(args.params);
  return submitForm(args, instagramPostForm(), {
    failure: t("admin:unexpected"),
    reload: () => loader(args),
    async save(draft, version) {
      await updateInstagramPost(app, actor, id, version, draft);
      return redirectToList(args, "/admin/social", success(t("admin:contact.posts.updated")));
    },
  });
}

export const clientAction = keepDraft;

export default function EditPost({ loaderData, actionData, params }: Route.ComponentProps): ReactNode {
  return (
    <RouteDialog key={params.id} title={t("admin:contact.posts.editTitle")}>
      <DialogForm stored={loaderData} reply={actionData} hasFiles>
        <InstagramPostFields />
      </DialogForm>
    </RouteDialog>
  );
}
