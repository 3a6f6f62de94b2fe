import { oneOf } from "~/lib/collections";
import { parseId } from "~/lib/ids";
import { requestedPage } from "~/lib/paging";
import { AREAS, type Area } from "./areas";

export interface ActivityFilter {
  area: Area | null;
  userId: number | null;
  page: number;
}

export function parseActivityFilter(query: URLSearchParams): ActivityFilter {
  return {
    area: oneOf(AREAS, query.get("area")),
    userId: parseId(query.get("user")),
    page: requestedPage(query),
  };
}
