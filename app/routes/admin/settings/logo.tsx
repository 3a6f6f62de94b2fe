import type { ReactNode } from "react";
import { LogoFields } from "~/features/settings/setting-fields";
import { logoForm } from "~/features/settings/schema.server";
import { logoSetting } from "~/features/settings/settings.server";
import { panel } from "~/features/users/guard.server";
import { paramsChanged } from "~/lib/revalidation";
import { t } from "~/locales/translate";
import { storedSettingForm } from "~/platform/forms/define-form.server";
import { submitForm, type FormOutcome, type StoredForm } from "~/platform/forms/submit.server";
import { redirectToList, success } from "~/platform/replies.server";
import { DialogForm } from "~/ui/forms/action-form";
import { keepDraft } from "~/ui/forms/keep-draft";
import { RouteDialog } from "~/ui/route-dialog";
import type { Route } from "./+types/logo";

export function loader(args: Route.LoaderArgs): Promise<StoredForm> {
  return storedSettingForm(panel(args).app.db.read, logoForm(), logoSetting);
}

export const shouldRevalidate = paramsChanged;

export function action(args: Route.ActionArgs): Promise<FormOutcome> {
  const { app, actor } = panel(args);
  return submitForm(args, logoForm(), {
    failure: t("admin:unexpected"),
    reload: () => loader(args),
    async save(edit, version) {
      await logoSetting.update(app, actor, version, edit);
      return redirectToList(args, "/admin/settings", success(t("admin:contact.logo.saved")));
    },
  });
}

export const clientAction = keepDraft;

export default function EditLogo({ loaderData, actionData }: Route.ComponentProps): ReactNode {
  return (
    <RouteDialog title={t("admin:contact.logo.title")}>
      <DialogForm stored={loaderData} reply={actionData} hasFiles>
        <LogoFields />
      </DialogForm>
    </RouteDialog>
  );
}
