import type { ReactNode } from "react";
import { createInstagramPost } from "~/features/content/social/instagram/commands.server";
import { InstagramPostFields } from "~/features/content/social/instagram/instagram-fields";
import { instagramPostForm } from "~/features/content/social/instagram/schema.server";
import { panel } from "~/features/users/guard.server";
import { t } from "~/locales/translate";
import { submitForm, type FormOutcome } from "~/platform/forms/submit.server";
import { redirectToUnfilteredList, success } from "~/platform/replies.server";
import { DialogForm } from "~/ui/forms/action-form";
import { keepDraft } from "~/ui/forms/keep-draft";
import { RouteDialog } from "~/ui/route-dialog";
import type { Route } from "./+types/new-post";

export function action(args: Route.ActionArgs): Promise<FormOutcome> {
  const { app, actor } = panel(args);
  return submitForm(args, instagramPostForm(), {
    failure: t("admin:unexpected"),
    async save(draft) {
      await createInstagramPost(app, actor, draft);
      return redirectToUnfilteredList(args, "/admin/social", success(t("admin:contact.posts.created")));
    },
  });
}

export const clientAction = keepDraft;

export default function NewPost({ actionData }: Route.ComponentProps): ReactNode {
  return (
    <RouteDialog title={t("admin:contact.posts.newTitle")}>
      <DialogForm reply={actionData} hasFiles>
        <InstagramPostFields />
      </DialogForm>
    </RouteDialog>
  );
}
