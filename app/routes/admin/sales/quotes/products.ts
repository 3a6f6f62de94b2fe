import { searchPickerProducts } from "~/features/sales/quote-admin/products.server";
import { panel } from "~/features/users/guard.server";
import { searchText } from "~/lib/list-query";
import type { Route } from "./+types/products";

export async function loader(args: Route.LoaderArgs): Promise<Response> {
  return Response.json(await searchPickerProducts(panel(args).app, searchText(args.url.searchParams)));
}
