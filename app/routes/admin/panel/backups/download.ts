import { data } from "react-router";
import { downloadBackup } from "~/features/panel/backup/commands.server";
import { panel } from "~/features/users/guard.server";
import { dayOf } from "~/lib/dates";
import { download } from "~/lib/download";
import { href } from "~/lib/href";
import { t } from "~/locales/translate";
import { isDataRequest } from "~/platform/context.server";
import { logError } from "~/platform/log.server";
import { failure, redirectBack } from "~/platform/replies.server";
import type { Route } from "./+types/download";

/** A POST, because it is recorded in the activity log. */
export async function action(args: Route.ActionArgs): Promise<Response> {
  const { app, actor } = panel(args);
  // For a data request, the router would buffer the whole archive in memory.
  if (isDataRequest(args.request)) throw data(null, 400);
  try {
    return download(
      `vitrin-${dayOf(app.now())}.tar.gz`,
      "application/gzip",
      await downloadBackup(app, actor, args.request.signal),
    );
  } catch (error) {
    logError(error);
    return redirectBack(args, href("/admin/backups"), { toast: failure(t("admin:backups.full.failed")) });
  }
}
