import type { ReactNode } from "react";
import { LinkDialog } from "~/features/sales/customer-admin/link-parts";
import {
  loadLinking,
  submitLinking,
  type Linking,
} from "~/features/sales/customer-admin/link-requests.server";
import { href } from "~/lib/href";
import { idParam } from "~/platform/replies.server";
import type { Route } from "./+types/customer";

export function loader(args: Route.LoaderArgs): Promise<Linking> {
  return loadLinking(args, { table: "messages", id: idParam(args.params) });
}

export function action(args: Route.ActionArgs): Promise<Response> {
  const id = idParam(args.params);
  return submitLinking(args, { table: "messages", id }, href("/admin/messages/:id", { id }));
}

export default function MessageCustomer({ loaderData, params: { id } }: Route.ComponentProps): ReactNode {
  return <LinkDialog linking={loaderData} closeTo={href("/admin/messages/:id", { id })} canUnlink />;
}
