import { setCategoryActive } from "~/features/catalogue/categories/commands.server";
import { panel } from "~/features/users/guard.server";
import { href } from "~/lib/href";
import { t } from "~/locales/translate";
import { readFields } from "~/platform/forms/body.server";
import { attempt, idParam, redirectBack, success } from "~/platform/replies.server";
import type { Route } from "./+types/status";

export async function action(args: Route.ActionArgs): Promise<Response> {
  const { app, actor } = panel(args);
  const id = idParam(args.params);
  const active = (await readFields(args.request)).get("status") === "active";
  const toast = await attempt(t("admin:categories.statusFailed"), async () => {
    const { label } = await setCategoryActive(app, actor, id, active);
    return success(
      t(active ? "admin:categories.activated" : "admin:categories.deactivated", { name: label }),
    );
  });
  return redirectBack(args, href("/admin/categories"), { toast });
}
