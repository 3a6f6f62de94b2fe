import { suggestProducts } from "~/features/catalogue/listing/listing.server";
import { searchText } from "~/lib/list-query";
import type { RouteHandle } from "~/lib/route-handle";
import { appContext } from "~/platform/context.server";
import type { Route } from "./+types/search-suggestions";

const SUGGESTIONS = 5;

export const handle: RouteHandle = { cache: "untilChange", query: ["search"] };

export async function loader({ url, context }: Route.LoaderArgs): Promise<Response> {
  return Response.json(
    await suggestProducts(context.get(appContext), searchText(url.searchParams), SUGGESTIONS),
  );
}
