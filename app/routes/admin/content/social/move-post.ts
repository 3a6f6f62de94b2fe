import { moveInstagramPost } from "~/features/content/social/instagram/commands.server";
import { submitMove } from "~/features/panel/actions/submit.server";
import { href } from "~/lib/href";
import { t } from "~/locales/translate";
import type { Route } from "./+types/move-post";

export function action(args: Route.ActionArgs): Promise<Response> {
  return submitMove(args, moveInstagramPost, {
    list: href("/admin/social"),
    done: t("admin:contact.posts.moved"),
    failed: t("admin:unexpected"),
  });
}
