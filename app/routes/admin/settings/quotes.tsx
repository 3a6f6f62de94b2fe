import type { ReactNode } from "react";
import { TermsFields } from "~/features/sales/quote-admin/editor-fields";
import { termsForm } from "~/features/sales/quote-admin/schema.server";
import { quoteTermsSetting } from "~/features/sales/quotes/settings.server";
import { panel } from "~/features/users/guard.server";
import { paramsChanged } from "~/lib/revalidation";
import { t } from "~/locales/translate";
import { storedSettingForm } from "~/platform/forms/define-form.server";
import { submitForm, type FormOutcome, type StoredForm } from "~/platform/forms/submit.server";
import { redirectToList, success } from "~/platform/replies.server";
import { DialogForm } from "~/ui/forms/action-form";
import { keepDraft } from "~/ui/forms/keep-draft";
import { RouteDialog } from "~/ui/route-dialog";
import type { Route } from "./+types/quotes";

export function loader(args: Route.LoaderArgs): Promise<StoredForm> {
  return storedSettingForm(panel(args).app.db.read, termsForm(), quoteTermsSetting);
}

export const shouldRevalidate = paramsChanged;

export function action(args: Route.ActionArgs): Promise<FormOutcome> {
  const { app, actor } = panel(args);
  return submitForm(args, termsForm(), {
    failure: t("admin:unexpected"),
    reload: () => loader(args),
    async save(edit, version) {
      await quoteTermsSetting.update(app, actor, version, edit);
      return redirectToList(args, "/admin/settings", success(t("admin:quotes.defaults.saved")));
    },
  });
}

export const clientAction = keepDraft;

export default function EditQuoteDefaults({ loaderData, actionData }: Route.ComponentProps): ReactNode {
  return (
    <RouteDialog title={t("admin:quotes.defaults.title")}>
      <DialogForm stored={loaderData} reply={actionData}>
        <TermsFields />
      </DialogForm>
    </RouteDialog>
  );
}
