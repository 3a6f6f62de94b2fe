import { redirect } from "react-router";
import { PRODUCT_PHOTOS } from "~/features/catalogue/products/product";
import { runMatchTray } from "~/features/import/photos/tasks.server";
import { panel } from "~/features/users/guard.server";
import { href } from "~/lib/href";
import { formatNumber } from "~/lib/numbers";
import { parseWholeList } from "~/lib/whole-list";
import { t } from "~/locales/translate";
import { readFields } from "~/platform/forms/body.server";
import { chosenKey } from "~/platform/forms/selection.server";
import { attempt, redirectToList, failure, redirectBack, success } from "~/platform/replies.server";
import type { Route } from "./+types/tray";

export async function action(args: Route.ActionArgs): Promise<Response> {
  const { app, actor } = panel(args);
  const fields = await readFields(args.request);
  for (const dialog of ["assign", "delete"] as const) {
    const key = chosenKey(fields, dialog);
    if (dialog === "assign" && parseWholeList(key))
      return redirectToList(
        args,
        "/admin/photos",
        failure(t("admin:photos.tooManyToAssign", { max: PRODUCT_PHOTOS.max })),
      );
    if (key) return redirect(href(`/admin/photos/:id/${dialog}`, { id: key }) + args.url.search, 303);
  }
  if (!fields.has("match"))
    return redirectToList(args, "/admin/photos", failure(t("admin:photos.noneSelected")));

  const toast = await attempt(t("admin:failed"), async () => {
    const total = await runMatchTray(app, actor);
    return total > 0
      ? success(t("admin:photos.matched", { total: formatNumber(total) }))
      : success(t("admin:photos.noneMatched"), t("admin:photos.noneMatchedTitle"));
  });
  return redirectBack(args, href("/admin/photos"), { toast });
}
