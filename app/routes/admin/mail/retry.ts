import { retryAllMail, retryMail } from "~/features/mail/commands.server";
import { panel } from "~/features/users/guard.server";
import { href } from "~/lib/href";
import { formatNumber } from "~/lib/numbers";
import { t } from "~/locales/translate";
import { readFields, textField } from "~/platform/forms/body.server";
import { attempt, idParam, redirectBack, success } from "~/platform/replies.server";
import type { Route } from "./+types/retry";

export async function action(args: Route.ActionArgs): Promise<Response> {
  const { app, actor } = panel(args);
  const chosen = textField(await readFields(args.request), "id");
  const id = chosen === "all" ? null : idParam({ id: chosen });
  const toast = await attempt(t("admin:failed"), async () => {
    if (id === null) {
      const total = formatNumber(await retryAllMail(app, actor));
      return success(t("admin:mail.unsent.retrying", { total }), t("admin:mail.unsent.queued"));
    }
    await retryMail(app, actor, id, args.request.signal);
    return success(t("admin:mail.unsent.sent"));
  });
  return redirectBack(args, href("/admin/mail"), { toast });
}
