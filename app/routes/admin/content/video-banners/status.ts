import { setVideoBannerActive } from "~/features/content/homepage/video-banners/commands.server";
import { submitStatus } from "~/features/panel/actions/submit.server";
import { href } from "~/lib/href";
import { t } from "~/locales/translate";
import type { Route } from "./+types/status";

export function action(args: Route.ActionArgs): Promise<Response> {
  return submitStatus(args, setVideoBannerActive, {
    list: href("/admin/video-banners"),
    done: (active, title) => t(active ? "admin:videos.activated" : "admin:videos.deactivated", { title }),
  });
}
