import type { ReactNode } from "react";
import { TextsFields } from "~/features/content/pages/about/about-fields";
import { textsForm } from "~/features/content/pages/about/schema.server";
import { aboutSetting } from "~/features/content/pages/about/settings.server";
import { panel } from "~/features/users/guard.server";
import { paramsChanged } from "~/lib/revalidation";
import { t } from "~/locales/translate";
import { storedSettingForm } from "~/platform/forms/define-form.server";
import { submitForm, type FormOutcome, type StoredForm } from "~/platform/forms/submit.server";
import { redirectToList, success } from "~/platform/replies.server";
import { DialogForm } from "~/ui/forms/action-form";
import { keepDraft } from "~/ui/forms/keep-draft";
import { RouteDialog } from "~/ui/route-dialog";
import type { Route } from "./+types/texts";

export function loader(args: Route.LoaderArgs): Promise<StoredForm> {
  return storedSettingForm(panel(args).app.db.read, textsForm(), aboutSetting);
}

export const shouldRevalidate = paramsChanged;

export function action(args: Route.ActionArgs): Promise<FormOutcome> {
  const { app, actor } = panel(args);
  return submitForm(args, textsForm(), {
    failure: t("admin:failed"),
    reload: () => loader(args),
    async save(texts, version) {
      await aboutSetting.update(app, actor, version, texts);
      return redirectToList(args, "/admin/about", success(t("admin:pages.about.saved")));
    },
  });
}

export const clientAction = keepDraft;

export default function EditAboutTexts({ loaderData, actionData }: Route.ComponentProps): ReactNode {
  return (
    <RouteDialog title={t("admin:pages.about.texts.editTitle")}>
      <DialogForm stored={loaderData} reply={actionData} hasFiles>
        <TextsFields />
      </DialogForm>
    </RouteDialog>
  );
}
