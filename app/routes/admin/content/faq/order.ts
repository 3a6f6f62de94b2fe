import { reorderEntries } from "~/features/content/pages/faq/commands.server";
import { submitOrder } from "~/features/content/pages/order-action.server";
import { href } from "~/lib/href";
import type { Route } from "./+types/order";

export function action(args: Route.ActionArgs): Promise<Response> {
  return submitOrder(args, href("/admin/faq"), reorderEntries);
}
