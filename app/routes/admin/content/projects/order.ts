import { redirect } from "react-router";
import { reorderProjects } from "~/features/content/projects/commands.server";
import { submitOrder } from "~/features/panel/actions/submit.server";
import { href } from "~/lib/href";
import type { Route } from "./+types/order";

export function loader(): Response {
  return redirect(href("/admin/projects"));
}

export function action(args: Route.ActionArgs): Promise<Response> {
  return submitOrder(args, reorderProjects, href("/admin/projects"));
}
