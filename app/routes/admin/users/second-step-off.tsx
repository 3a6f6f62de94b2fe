import type { ReactNode } from "react";
import { confirmOwnPassword } from "~/features/users/commands.server";
import { panel } from "~/features/users/guard.server";
import { turnOffSecondStep } from "~/features/users/second-step/commands.server";
import { turnOffForm } from "~/features/users/second-step/schema.server";
import { PasswordField } from "~/features/users/user-fields";
import { t } from "~/locales/translate";
import { submitForm, type FormOutcome } from "~/platform/forms/submit.server";
import { redirectToUnfilteredList, success } from "~/platform/replies.server";
import { FormDialog } from "~/ui/forms/action-form";
import { keepDraft } from "~/ui/forms/keep-draft";
import type { Route } from "./+types/second-step-off";

export function action(args: Route.ActionArgs): Promise<FormOutcome> {
  const { app, actor, session } = panel(args);
  return submitForm(args, turnOffForm(), {
    failure: t("admin:failed"),
    async save({ current_password: password }) {
      await confirmOwnPassword(app, session.user, password);
      await turnOffSecondStep(app, actor, session.user.id);
      return redirectToUnfilteredList(args, "/admin/account", success(t("admin:secondStep.turnedOff")));
    },
  });
}

export const clientAction = keepDraft;

export default function TurnOffSecondStep({ actionData }: Route.ComponentProps): ReactNode {
  return (
    <FormDialog
      title={t("admin:secondStep.title")}
      size="small"
      reply={actionData}
      submit={{ label: t("admin:secondStep.turnOff") }}
    >
      <p className="text-sm">{t("admin:secondStep.offText")}</p>
      <PasswordField name="current_password" label={t("admin:users.fields.currentPassword")} />
    </FormDialog>
  );
}
