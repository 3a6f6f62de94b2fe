import { reorderFaqCategories } from "~/features/faq/commands.server";
import { submitOrder } from "~/features/page-editor/order-action.server";
import type { Route } from "./+types/order";

export function action(args: Route.ActionArgs): Promise<Response> {
  return submitOrder(args, "/admin/faq", reorderFaqCategories);
}
