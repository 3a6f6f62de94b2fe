import { readRates } from "~/features/catalogue/products/rates.server";
import { searchPickerProducts } from "~/features/sales/quote-admin/products.server";
import { basisOf } from "~/features/sales/quote-admin/worksheet/worksheet";
import { panel } from "~/features/users/guard.server";
import { seesCost } from "~/features/users/user";
import { searchText } from "~/lib/list-query";
import type { Route } from "./+types/products";

export async function loader(args: Route.LoaderArgs): Promise<Response> {
  const { app, session } = panel(args);
  const search = searchText(args.url.searchParams);
  const query = args.url.searchParams;
  const basis = basisOf(Object.fromEntries(query), await readRates(app.db.read));
  // Prices in another currency than the editor's would be taken for its own.
  if (basis.currency !== (query.get("currency") ?? "TRY")) return new Response(null, { status: 409 });
  return Response.json(await searchPickerProducts(app, search, seesCost(session.user), basis));
}
