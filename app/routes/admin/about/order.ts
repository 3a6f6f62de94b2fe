import { reorderItems } from "~/features/about/commands.server";
import { submitOrder } from "~/features/page-editor/order-action.server";
import type { Route } from "./+types/order";

export function action(args: Route.ActionArgs): Promise<Response> {
  return submitOrder(args, "/admin/about", reorderItems);
}
