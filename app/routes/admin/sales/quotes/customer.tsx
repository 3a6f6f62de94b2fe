import type { ReactNode } from "react";
import { LinkDialog } from "~/features/sales/customer-admin/link-parts";
import {
  loadLinking,
  submitLinking,
  type Linking,
} from "~/features/sales/customer-admin/link-requests.server";
import { adminQuotePath } from "~/features/sales/quote-admin/quote-rules";
import { idParam } from "~/platform/replies.server";
import type { Route } from "./+types/customer";

export function loader(args: Route.LoaderArgs): Promise<Linking> {
  return loadLinking(args, { table: "quotes", id: idParam(args.params) });
}

export function action(args: Route.ActionArgs): Promise<Response> {
  const id = idParam(args.params);
  return submitLinking(args, { table: "quotes", id }, adminQuotePath(id));
}

export default function QuoteCustomer({ loaderData, params }: Route.ComponentProps): ReactNode {
  return <LinkDialog linking={loaderData} closeTo={adminQuotePath(params.id)} />;
}
