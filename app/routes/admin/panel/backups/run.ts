import { requestCopy } from "~/features/panel/backup/offsite/commands.server";
import { panel } from "~/features/users/guard.server";
import { href } from "~/lib/href";
import { t } from "~/locales/translate";
import { attempt, redirectBack, success } from "~/platform/replies.server";
import type { Route } from "./+types/run";

export async function action(args: Route.ActionArgs): Promise<Response> {
  const { app, actor } = panel(args);
  const toast = await attempt(t("admin:failed"), async () => {
    await requestCopy(app, actor);
    return success(t("admin:offsite.running"));
  });
  return redirectBack(args, href("/admin/backups"), { toast });
}
