import { moveSlide } from "~/features/content/homepage/slides/commands.server";
import { panel } from "~/features/users/guard.server";
import { href } from "~/lib/href";
import { t } from "~/locales/translate";
import { readFields } from "~/platform/forms/body.server";
import { attempt, idParam, redirectBack, success } from "~/platform/replies.server";
import type { Route } from "./+types/move";

export async function action(args: Route.ActionArgs): Promise<Response> {
  const { app, actor } = panel(args);
  const id = idParam(args.params);
  const step = (await readFields(args.request)).get("move") === "up" ? -1 : 1;
  const toast = await attempt(t("admin:reorderFailed"), async () => {
    await moveSlide(app, actor, id, step);
    return success(t("admin:slides.moved"));
  });
  return redirectBack(args, href("/admin/hero-slider"), { toast });
}
