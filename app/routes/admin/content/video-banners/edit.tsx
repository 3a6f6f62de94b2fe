import type { ReactNode } from "react";
import { updateVideoBanner } from "~/features/content/homepage/video-banners/commands.server";
import { VideoBannerFields } from "~/features/content/homepage/video-banners/video-banner-fields";
import { findAdminVideoBanner } from "~/features/content/homepage/video-banners/queries.server";
import { videoBannerForm } from "~/features/content/homepage/video-banners/schema.server";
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

export async function loader(args: Route.LoaderArgs): Promise<StoredForm> {
  const db = panel(args).app.db.read;
  return storedForm(db, videoBannerForm(), found(await findAdminVideoBanner(db, idParam(args.params))));
}

export const shouldRevalidate = paramsChanged;

export function action(args: Route.ActionArgs): Promise<FormOutcome> {
  const { app, actor } = panel(args);
  const id = idParam(args.params);
  return submitForm(args, videoBannerForm(), {
    failure: t("admin:failed"),
    reload: () => loader(args),
    async save(draft, version) {
      await updateVideoBanner(app, actor, id, version, draft);
      return redirectToList(args, "/admin/video-banners", success(t("admin:videos.updated")));
    },
  });
}

export const clientAction = keepDraft;

export default function EditVideoBanner({ loaderData, actionData, params }: Route.ComponentProps): ReactNode {
  return (
    <RouteDialog key={params.id} title={t("admin:videos.editTitle")}>
      <DialogForm stored={loaderData} reply={actionData} hasFiles>
        <VideoBannerFields />
      </DialogForm>
    </RouteDialog>
  );
}
