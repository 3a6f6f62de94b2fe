import type { ReactNode } from "react";
import { LegalFields } from "~/features/settings/setting-fields";
import { legalForm } from "~/features/settings/schema.server";
import { legalSetting } from "~/features/settings/settings.server";
import { panel } from "~/features/users/guard.server";
import { paramsChanged } from "~/lib/revalidation";
import { t } from "~/locales/translate";
import { storedSettingForm } from "~/platform/forms/define-form.server";
import { submitForm, type FormOutcome, type StoredForm } from "~/platform/forms/submit.server";
import { redirectToList, success } from "~/platform/replies.server";
import { DialogForm } from "~/ui/forms/action-form";
import { keepDraft } from "~/ui/forms/keep-draft";
import { RouteDialog } from "~/ui/route-dialog";
import type { Route } from "./+types/legal";

export function loader(args: Route.LoaderArgs): Promise<StoredForm> {
  return storedSettingForm(panel(args).app.db.read, legalForm(), legalSetting);
}

export const shouldRevalidate = paramsChanged;

export function action(args: Route.ActionArgs): Promise<FormOutcome> {
  const { app, actor } = panel(args);
  return submitForm(args, legalForm(), {
    failure: t("admin:unexpected"),
    reload: () => loader(args),
    async save(edit, version) {
      await legalSetting.update(app, actor, version, edit);
      return redirectToList(args, "/admin/settings", success(t("admin:contact.legal.saved")));
    },
  });
}

export const clientAction = keepDraft;

export default function EditLegal({ loaderData, actionData }: Route.ComponentProps): ReactNode {
  return (
    <RouteDialog title={t("admin:contact.legal.title")}>
      <DialogForm stored={loaderData} reply={actionData}>
        <LegalFields />
      </DialogForm>
    </RouteDialog>
  );
}
