import type { ReactNode } from "react";
import { disconnectStore } from "~/features/panel/backup/offsite/commands.server";
import { panel } from "~/features/users/guard.server";
import { t } from "~/locales/translate";
import { attempt, redirectToList, success } from "~/platform/replies.server";
import { ConfirmDelete } from "~/ui/forms/confirm-delete";
import type { Route } from "./+types/disconnect";

export async function action(args: Route.ActionArgs): Promise<Response> {
  const { app, actor } = panel(args);
  const toast = await attempt(t("admin:failed"), async () => {
    await disconnectStore(app, actor);
    return success(t("admin:offsite.removed"));
  });
  return redirectToList(args, "/admin/backups", toast);
}

export default function DisconnectStore(): ReactNode {
  return (
    <ConfirmDelete
      title={t("admin:offsite.remove")}
      question={t("admin:offsite.removeQuestion")}
      effects={[t("admin:offsite.removeEffect")]}
    />
  );
}
