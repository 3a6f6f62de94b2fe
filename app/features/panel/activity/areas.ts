import type { User } from "~/features/users/user";

export const AREAS = [
  "catalogue",
  "campaigns",
  "blog",
  "pages",
  "messages",
  "quotes",
  "reviews",
  "newsletter",
  "users",
  "mail",
  "personalData",
  "backups",
  "settings",
] as const;
export type Area = (typeof AREAS)[number];

/** Listed rather than excluded, so that a new area is a Yönetici's alone until it is named here. */
const OPEN_AREAS: readonly Area[] = [
  "catalogue",
  "campaigns",
  "blog",
  "pages",
  "messages",
  "quotes",
  "reviews",
];

export function areasFor(user: User): readonly Area[] {
  return user.role === "admin" ? AREAS : OPEN_AREAS;
}
