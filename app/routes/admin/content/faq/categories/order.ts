import { reorderFaqCategories } from "~/features/content/pages/faq/commands.server";
import { submitOrder } from "~/features/panel/actions/submit.server";
import { href } from "~/lib/href";
import type { Route } from "./+types/order";

export function action(args: Route.ActionArgs): Promise<Response> {
  return submitOrder(args, reorderFaqCategories, href("/admin/faq"));
}
