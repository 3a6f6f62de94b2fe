import { submitStatus } from "~/features/panel/actions/submit.server";
import { setUserActive } from "~/features/users/commands.server";
import { href } from "~/lib/href";
import { t } from "~/locales/translate";
import type { Route } from "./+types/status";

export function action(args: Route.ActionArgs): Promise<Response> {
  return submitStatus(args, setUserActive, {
    list: href("/admin/users"),
    done: (active, name) => t(active ? "admin:users.activated" : "admin:users.deactivated", { name }),
  });
}
