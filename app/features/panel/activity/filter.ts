import type { User } from "~/features/users/user";
import { oneOf } from "~/lib/collections";
import { parseId } from "~/lib/ids";
import { requestedPage } from "~/lib/paging";

export const AREAS = [
  "catalogue",
  "campaigns",
  "blog",
  "pages",
  "messages",
  "quotes",
  "customers",
  "reviews",
  "newsletter",
  "users",
  "mail",
  "personalData",
  "backups",
  "settings",
] as const;
export type Area = (typeof AREAS)[number];

/** The areas that non-admins may see. An allowlist, so that a new area is admin-only by default. */
const OPEN_AREAS: readonly Area[] = [
  "catalogue",
  "campaigns",
  "blog",
  "pages",
  "messages",
  "quotes",
  "customers",
  "reviews",
];

export function areasFor(user: User): readonly Area[] {
  return user.role === "admin" ? AREAS : OPEN_AREAS;
}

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
