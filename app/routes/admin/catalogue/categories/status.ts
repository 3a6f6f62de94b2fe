import { setCategoryActive } from "~/features/catalogue/categories/commands.server";
import { submitStatus } from "~/features/panel/actions/submit.server";
import { href } from "~/lib/href";
import { t } from "~/locales/translate";
import type { Route } from "./+types/status";

export function action(args: Route.ActionArgs): Promise<Response> {
  return submitStatus(args, setCategoryActive, {
    list: href("/admin/categories"),
    done: (active, name) =>
      t(active ? "admin:categories.activated" : "admin:categories.deactivated", { name }),
    failed: t("admin:categories.statusFailed"),
  });
}
