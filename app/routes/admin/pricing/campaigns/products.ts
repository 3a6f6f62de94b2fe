import { parseAdminProductFilter } from "~/features/catalogue/product-admin/admin-filter";
import { listAdminProducts } from "~/features/catalogue/product-admin/queries.server";
import type { FoundProduct } from "~/features/pricing/campaigns/product-lines";
import { panel } from "~/features/users/guard.server";
import type { Found } from "~/ui/panel/use-product-search";
import type { Route } from "./+types/products";

export async function loader(args: Route.LoaderArgs): Promise<Response> {
  const { products, paging } = await listAdminProducts(
    panel(args).app,
    parseAdminProductFilter(args.url.searchParams),
  );
  return Response.json({
    products: products.map(({ code, name, cover }) => ({ code, name, cover })),
    total: paging.total,
  } satisfies Found<FoundProduct>);
}
