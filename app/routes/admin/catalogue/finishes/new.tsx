import type { ReactNode } from "react";
import { createFinish } from "~/features/catalogue/finishes/commands.server";
import { NEUTRAL_SWATCH } from "~/features/catalogue/finishes/finish";
import { FinishFields } from "~/features/catalogue/finishes/finish-fields";
import { finishForm } from "~/features/catalogue/finishes/schema.server";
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
  return submitForm(args, finishForm(), {
    failure: t("admin:failed"),
    async save(draft) {
      await createFinish(app, actor, draft);
      return redirectToUnfilteredList(args, "/admin/finishes", success(t("admin:finishes.created")));
    },
  });
}

export const clientAction = keepDraft;

export default function NewFinish({ actionData }: Route.ComponentProps): ReactNode {
  return (
    <RouteDialog title={t("admin:finishes.newTitle")} size="small">
      <DialogForm defaults={{ swatch: NEUTRAL_SWATCH }} reply={actionData}>
        <FinishFields />
      </DialogForm>
    </RouteDialog>
  );
}
