import type { ReactNode } from "react";
import { removeMailAccount } from "~/features/mail/account.server";
import { panel } from "~/features/users/guard.server";
import { t } from "~/locales/translate";
import { attempt, redirectToList, success } from "~/platform/replies.server";
import { ConfirmDelete } from "~/ui/forms/confirm-delete";
import type { Route } from "./+types/disconnect";

export async function action(args: Route.ActionArgs): Promise<Response> {
  const { app, actor } = panel(args);
  const toast = await attempt(t("admin:failed"), async () => {
    await removeMailAccount(app, actor);
    return success(t("admin:mail.account.removed"));
  });
  return redirectToList(args, "/admin/mail", toast);
}

export default function RemoveMailAccount(): ReactNode {
  return (
    <ConfirmDelete title={t("admin:mail.account.remove")} question={t("admin:mail.account.removeQuestion")} />
  );
}
