import type { ReactNode } from "react";
import { createVideoBanner } from "~/features/content/homepage/video-banners/commands.server";
import { VideoBannerFields } from "~/features/content/homepage/video-banners/video-banner-fields";
import { videoBannerForm } from "~/features/content/homepage/video-banners/schema.server";
import { panel } from "~/features/users/guard.server";
import { t } from "~/locales/translate";
import { submitForm, type FormOutcome } from "~/platform/forms/submit.server";
import { redirectToUnfilteredList, success } from "~/platform/replies.server";
import { DialogForm } from "~/ui/forms/action-form";
import { keepDraft } from "~/ui/forms/keep-draft";
import { RouteDialog } from "~/ui/route-dialog";
import type { Route } from "./+types/new";

export function action(args: Route.ActionArgs): Promise<FormOutcome> {
  const { app, actor } = panel(args);
  return submitForm(args, videoBannerForm(), {
    failure: t("admin:failed"),
    async save(draft) {
      await createVideoBanner(app, actor, draft);
      return redirectToUnfilteredList(args, "/admin/video-banners", success(t("admin:videos.created")));
    },
  });
}

export const clientAction = keepDraft;

export default function NewVideoBanner({ actionData }: Route.ComponentProps): ReactNode {
  return (
    <RouteDialog title={t("admin:videos.newTitle")}>
      <DialogForm
        defaults={{ position: "left", sort_order: "0", is_active: "on" }}
        reply={actionData}
        hasFiles
      >
        <VideoBannerFields />
      </DialogForm>
    </RouteDialog>
  );
}
