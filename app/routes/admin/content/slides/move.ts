import { moveSlide } from "~/features/content/homepage/slides/commands.server";
import { submitMove } from "~/features/panel/actions/submit.server";
import { href } from "~/lib/href";
import { t } from "~/locales/translate";
import type { Route } from "./+types/move";

export function action(args: Route.ActionArgs): Promise<Response> {
  return submitMove(args, moveSlide, { list: href("/admin/hero-slider"), done: t("admin:slides.moved") });
}
