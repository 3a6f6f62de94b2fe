import { reorderSpecifications } from "~/features/catalogue/specification-admin/commands.server";
import { submitOrder } from "~/features/panel/actions/submit.server";
import { href } from "~/lib/href";
import type { Route } from "./+types/order";

export function action(args: Route.ActionArgs): Promise<Response> {
  return submitOrder(args, reorderSpecifications, href("/admin/specifications"));
}
