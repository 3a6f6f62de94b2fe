import { redirect } from "react-router";
import { reorderOwnPages } from "~/features/content/own-pages/commands.server";
import { submitOrder } from "~/features/panel/actions/submit.server";
import { href } from "~/lib/href";
import type { Route } from "./+types/order";

export function loader(): Response {
  return redirect(href("/admin/pages"));
}

export function action(args: Route.ActionArgs): Promise<Response> {
  return submitOrder(args, reorderOwnPages, href("/admin/pages"));
}
