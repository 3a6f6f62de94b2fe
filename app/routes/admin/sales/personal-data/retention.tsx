import type { ReactNode } from "react";
import { RetentionFields } from "~/features/sales/personal-data/retention-fields";
import { retentionSetting } from "~/features/sales/personal-data/retention.server";
import { retentionForm } from "~/features/sales/personal-data/schema.server";
import { panel } from "~/features/users/guard.server";
import { paramsChanged } from "~/lib/revalidation";
import { t } from "~/locales/translate";
import { storedSettingForm } from "~/platform/forms/define-form.server";
import { submitForm, type FormOutcome, type StoredForm } from "~/platform/forms/submit.server";
import { redirectToList, success } from "~/platform/replies.server";
import { DialogForm } from "~/ui/forms/action-form";
import { keepDraft } from "~/ui/forms/keep-draft";
import { RouteDialog } from "~/ui/route-dialog";
import type { Route } from "./+types/retention";

export function loader(args: Route.LoaderArgs): Promise<StoredForm> {
  return storedSettingForm(panel(args).app.db.read, retentionForm(), retentionSetting);
}

export const shouldRevalidate = paramsChanged;

export function action(args: Route.ActionArgs): Promise<FormOutcome> {
  const { app, actor } = panel(args);
  return submitForm(args, retentionForm(), {
    failure: t("admin:failed"),
    reload: () => loader(args),
    async save(edit, version) {
      await retentionSetting.update(app, actor, version, edit);
      return redirectToList(args, "/admin/personal-data", success(t("admin:personalData.retention.saved")));
    },
  });
}

export const clientAction = keepDraft;

export default function EditRetention({ loaderData, actionData }: Route.ComponentProps): ReactNode {
  return (
    <RouteDialog title={t("admin:personalData.retention.title")} size="small">
      <DialogForm stored={loaderData} reply={actionData}>
        <RetentionFields />
      </DialogForm>
    </RouteDialog>
  );
}
