import type { ReactNode } from "react";
import { confirmIysUpload } from "~/features/sales/newsletter/commands.server";
import { panel } from "~/features/users/guard.server";
import { t } from "~/locales/translate";
import { attempt, redirectToList, success } from "~/platform/replies.server";
import { FormDialog } from "~/ui/forms/action-form";
import type { Route } from "./+types/reported";

export async function action(args: Route.ActionArgs): Promise<Response> {
  const { app, actor } = panel(args);
  const toast = await attempt(t("admin:newsletter.failed"), async () => {
    await confirmIysUpload(app, actor);
    return success(t("admin:newsletter.iys.done"));
  });
  return redirectToList(args, "/admin/newsletter", toast);
}

export default function ConfirmIysUpload(): ReactNode {
  return (
    <FormDialog
      title={t("admin:newsletter.iys.uploaded")}
      size="small"
      isTextOnly
      submit={{ label: t("admin:newsletter.iys.submit") }}
    >
      <p>{t("admin:newsletter.iys.question")}</p>
    </FormDialog>
  );
}
