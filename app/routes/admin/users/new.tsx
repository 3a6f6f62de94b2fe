import type { ReactNode } from "react";
import { createUser } from "~/features/users/commands.server";
import { panel } from "~/features/users/guard.server";
import { newUserForm } from "~/features/users/schema.server";
import { NewPasswordField, UserFields } from "~/features/users/user-fields";
import { t } from "~/locales/translate";
import { submitForm, type FormOutcome } from "~/platform/forms/submit.server";
import { success, redirectToUnfilteredList } from "~/platform/replies.server";
import { FormDialog } from "~/ui/forms/action-form";
import { keepDraft } from "~/ui/forms/keep-draft";
import type { Route } from "./+types/new";

export function action(args: Route.ActionArgs): Promise<FormOutcome> {
  const { app, actor } = panel(args);
  return submitForm(args, newUserForm(), {
    failure: t("admin:failed"),
    async save({ role, ...account }) {
      await createUser(app, actor, account, role);
      return redirectToUnfilteredList(args, "/admin/users", success(t("admin:users.created")));
    },
  });
}

export const clientAction = keepDraft;

export default function NewUser({ actionData }: Route.ComponentProps): ReactNode {
  return (
    <FormDialog
      title={t("admin:users.newTitle")}
      size="small"
      defaults={{ role: "editor" }}
      reply={actionData}
    >
      <UserFields />
      <NewPasswordField label={t("admin:users.fields.password")} hint={t("admin:users.firstPasswordHint")} />
    </FormDialog>
  );
}
