import { href } from "~/lib/href";
import { appContext, type RouteArgs } from "~/platform/context.server";
import { idsOfKey } from "~/platform/forms/selection.server";
import { parseAdminProductFilter } from "./admin-filter";
import { listAdminProductIds } from "./queries.server";

/** `query` holds the filters of the list in which they were selected. */
export function selectedProducts(
  args: RouteArgs,
  key: string,
  query = args.url.searchParams,
): Promise<number[]> {
  return idsOfKey(args, key, {
    path: href("/admin/products"),
    ids: () => listAdminProductIds(args.context.get(appContext), parseAdminProductFilter(query)),
  });
}
