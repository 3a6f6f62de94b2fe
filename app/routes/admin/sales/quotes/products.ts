import { searchPickerProducts } from "~/features/sales/quote-admin/products.server";
import { panel } from "~/features/users/guard.server";
import { seesCost } from "~/features/users/user";
import { searchText } from "~/lib/list-query";
import type { Route } from "./+types/products";

export async function loader(args: Route.LoaderArgs): Promise<Response> {
  const { app, session } = panel(args);
  const search = searchText(args.url.searchParams);
  return Response.json(await searchPickerProducts(app, search, seesCost(session.user)));
}
