import { runMatchDocuments } from "~/features/import/documents/tasks.server";
import { panel } from "~/features/users/guard.server";
import { href } from "~/lib/href";
import { formatNumber } from "~/lib/numbers";
import { t } from "~/locales/translate";
import { attempt, redirectBack, success } from "~/platform/replies.server";
import type { Route } from "./+types/match";

export async function action(args: Route.ActionArgs): Promise<Response> {
  const { app, actor } = panel(args);
  const toast = await attempt(t("admin:failed"), async () => {
    const total = await runMatchDocuments(app, actor);
    return total > 0
      ? success(t("admin:documents.matched", { total: formatNumber(total) }))
      : success(t("admin:documents.noneMatched"), t("admin:photos.noneMatchedTitle"));
  });
  return redirectBack(args, href("/admin/documents"), { toast });
}
