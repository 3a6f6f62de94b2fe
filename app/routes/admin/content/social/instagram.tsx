import type { ReactNode } from "react";
import { InstagramFields } from "~/features/content/social/instagram/instagram-fields";
import { instagramForm } from "~/features/content/social/instagram/schema.server";
import { instagramSetting } from "~/features/content/social/instagram/settings.server";
import { panel } from "~/features/users/guard.server";
import { paramsChanged } from "~/lib/revalidation";
import { t } from "~/locales/translate";
import { storedSettingForm } from "~/platform/forms/define-form.server";
import { submitForm, type FormOutcome, type StoredForm } from "~/platform/forms/submit.server";
import { redirectToList, success } from "~/platform/replies.server";
import { DialogForm } from "~/ui/forms/action-form";
import { keepDraft } from "~/ui/forms/keep-draft";
import { RouteDialog } from "~/ui/route-dialog";
import type { Route } from "./+types/instagram";

export function loader(args: Route.LoaderArgs): Promise<StoredForm> {
  return storedSettingForm(panel(args).app.db.read, instagramForm(), instagramSetting);
}

export const shouldRevalidate = paramsChanged;

export function action(args: Route.ActionArgs): Promise<FormOutcome> {
  const { app, actor } = panel(args);
  return submitForm(args, instagramForm(), {
    failure: t("admin:unexpected"),
    reload: () => loader(args),
    async save(edit, version) {
      await instagramSetting.update(app, actor, version, edit);
      return redirectToList(args, "/admin/social", success(t("admin:contact.instagram.saved")));
    },
  });
}

export const clientAction = keepDraft;

export default function EditInstagram({ loaderData, actionData }: Route.ComponentProps): ReactNode {
  return (
    <RouteDialog title={t("admin:contact.instagram.title")}>
      <DialogForm stored={loaderData} reply={actionData}>
        <InstagramFields />
      </DialogForm>
    </RouteDialog>
  );
}
