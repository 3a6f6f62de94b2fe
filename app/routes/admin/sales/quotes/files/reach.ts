import { showAttachment } from "~/features/sales/attachments/commands.server";
import { adminQuotePath } from "~/features/sales/quote-admin/quote-rules";
import { panel } from "~/features/users/guard.server";
import { t } from "~/locales/translate";
import { readFields } from "~/platform/forms/body.server";
import { attempt, idParam, redirectBack, success } from "~/platform/replies.server";
import type { Route } from "./+types/reach";

export async function action(args: Route.ActionArgs): Promise<Response> {
  const { app, actor } = panel(args);
  const id = idParam(args.params);
  const fileId = idParam({ id: args.params.fileId });
  const isShown = (await readFields(args.request)).has("show");
  const toast = await attempt(t("admin:failed"), async () => {
    await showAttachment(app, actor, id, fileId, isShown);
    return success(t(isShown ? "admin:attachments.shownNow" : "admin:attachments.hiddenNow"));
  });
  return redirectBack(args, adminQuotePath(id), { toast });
}
