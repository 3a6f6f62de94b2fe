import type { ReactNode } from "react";
import { changeOwnPhone } from "~/features/users/commands.server";
import { panel } from "~/features/users/guard.server";
import { findManagedUser } from "~/features/users/queries.server";
import { phoneForm } from "~/features/users/schema.server";
import { PhoneField } from "~/features/users/user-fields";
import { paramsChanged } from "~/lib/revalidation";
import { t } from "~/locales/translate";
import { storedForm } from "~/platform/forms/define-form.server";
import { submitForm, type FormOutcome, type StoredForm } from "~/platform/forms/submit.server";
import { found, redirectToUnfilteredList, success } from "~/platform/replies.server";
import { FormDialog } from "~/ui/forms/action-form";
import { keepDraft } from "~/ui/forms/keep-draft";
import type { Route } from "./+types/phone";

export async function loader(args: Route.LoaderArgs): Promise<StoredForm> {
  const { app, session } = panel(args);
  return storedForm(app.db.read, phoneForm(), found(await findManagedUser(app.db.read, session.user.id)));
}

export const shouldRevalidate = paramsChanged;

export function action(args: Route.ActionArgs): Promise<FormOutcome> {
  const { app, session } = panel(args);
  return submitForm(args, phoneForm(), {
    failure: t("admin:failed"),
    reload: () => loader(args),
    async save({ phone }, version) {
      await changeOwnPhone(app, session.user.id, version, phone);
      return redirectToUnfilteredList(args, "/admin/account", success(t("admin:users.account.phoneSaved")));
    },
  });
}

export const clientAction = keepDraft;

export default function Phone({ loaderData, actionData }: Route.ComponentProps): ReactNode {
  return (
    <FormDialog
      title={t("admin:users.account.phoneTitle")}
      size="small"
      stored={loaderData}
      reply={actionData}
    >
      <PhoneField />
    </FormDialog>
  );
}
