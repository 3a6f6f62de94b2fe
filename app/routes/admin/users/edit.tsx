import type { ReactNode } from "react";
import { Link } from "react-router";
import { updateUser } from "~/features/users/commands.server";
import { panel, PANEL_HOME } from "~/features/users/guard.server";
import { findManagedUser } from "~/features/users/queries.server";
import { editUserForm } from "~/features/users/schema.server";
import { findSecondStep } from "~/features/users/second-step/queries.server";
import { NewPasswordField, UserFields } from "~/features/users/user-fields";
import { href } from "~/lib/href";
import { paramsChanged } from "~/lib/revalidation";
import { t } from "~/locales/translate";
import { storedForm } from "~/platform/forms/define-form.server";
import { submitForm, type FormOutcome, type StoredForm } from "~/platform/forms/submit.server";
import { redirectToList, found, idParam, success, redirectToUnfilteredList } from "~/platform/replies.server";
import { FormDialog } from "~/ui/forms/action-form";
import { CheckboxField, SelectField } from "~/ui/forms/fields";
import { keepDraft } from "~/ui/forms/keep-draft";
import type { Route } from "./+types/edit";

export async function loader(
  args: Route.LoaderArgs,
): Promise<StoredForm & { isSelf: boolean; hasSecondStep: boolean }> {
  const { app, session } = panel(args);
  const user = found(await findManagedUser(app.db.read, idParam(args.params)));
  return {
    ...(await storedForm(app.db.read, editUserForm(), user)),
    isSelf: user.id === session.user.id,
    hasSecondStep: (await findSecondStep(app.db.read, user.id)) !== null,
  };
}

export const shouldRevalidate = paramsChanged;

export function action(args: Route.ActionArgs): Promise<FormOutcome> {
  const { app, actor, session } = panel(args);
  const id = idParam(args.params);
  return submitForm(args, editUserForm(), {
    failure: t("admin:failed"),
    reload: () => loader(args),
    async save(edit, version) {
      await updateUser(app, actor, id, version, edit);
      const toast = success(t("admin:users.updated"));
      const steppedDown = id === session.user.id && edit.role !== "admin";
      return steppedDown
        ? redirectToUnfilteredList(args, PANEL_HOME, toast)
        : redirectToList(args, "/admin/users", toast);
    },
  });
}

export const clientAction = keepDraft;

export default function EditUser({ loaderData, actionData, params }: Route.ComponentProps): ReactNode {
  return (
    <FormDialog
      key={params.id}
      title={t("admin:users.editTitle")}
      size="small"
      stored={loaderData}
      reply={actionData}
    >
      <UserFields />
      {loaderData.isSelf ? (
        <>
          <input type="hidden" name="status" value="active" />
          <Link to={href("/admin/account")} className="link text-sm">
            {t("admin:users.account.link")}
          </Link>
        </>
      ) : (
        <>
          <SelectField
            name="status"
            label={t("admin:users.fields.status")}
            hint={t("admin:users.statusHint")}
            options={[
              { value: "active", label: t("admin:active") },
              { value: "inactive", label: t("admin:inactive") },
            ]}
          />
          <NewPasswordField required={false} hint={t("admin:users.keepPasswordHint")} />
          {loaderData.hasSecondStep && (
            <CheckboxField
              name="reset_second_step"
              label={t("admin:users.fields.reset_second_step")}
              hint={t("admin:secondStep.resetHint")}
            />
          )}
        </>
      )}
    </FormDialog>
  );
}
