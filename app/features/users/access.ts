import { href, type Href, type RoutePath } from "~/lib/href";
import { canEdit, type User } from "./user";

/** Every role reads and changes these, and all beneath them. */
const OWN: RoutePath[] = ["/admin/account", "/admin/notifications", "/admin/presence"];

/** Satış works in these, and in all beneath them. */
const SALES_WORKS_IN: string[] = [
  "/admin/messages",
  "/admin/quotes",
  "/admin/orders",
  "/admin/customers",
  "/admin/today",
  "/admin/reports",
  // The photo of a quote's free line.
  href("/admin/uploads/:kind", { kind: "photo" }),
] satisfies (RoutePath | Href)[];

/** Satış also reads exactly these. The rest of the panel is closed to it, and so is any new route. */
const SALES_READS: string[] = [
  "/admin/dashboard",
  "/admin/guide",
  "/admin/events",
  "/admin/products",
  "/admin/products/:id",
  "/admin/products/:id/variants",
  "/admin/products/:id/documents",
  "/admin/categories",
  "/admin/categories/:id/products",
  "/admin/collections",
  "/admin/collections/:id",
  "/admin/finishes",
  "/admin/specifications",
  "/admin/specifications/:id/choices",
] satisfies RoutePath[];

/** `requireAdmin` closes these. They are listed so that nothing links another role to them. */
const ADMIN_ONLY: RoutePath[] = [
  "/admin/settings",
  "/admin/users",
  "/admin/mail",
  "/admin/backups",
  "/admin/activity",
  "/admin/newsletter",
  "/admin/personal-data",
];

/** Whether the guard lets this user read an address of the panel. `requireAdmin` and `requireEditor` close more. */
export function mayRead(user: User, address: string): boolean {
  const path = address.replace(/[?#].*/, "");
  if (isWithin(path, ADMIN_ONLY)) return user.role === "admin";
  if (user.role !== "sales" || isWithin(path, OWN) || isWithin(path, SALES_WORKS_IN)) return true;
  return SALES_READS.includes(path.replace(/\/\d+(?=\/|$)/, "/:id").replace(/\/$/, ""));
}

/** The same for posting to it. */
export function mayWrite(user: User, path: string): boolean {
  if (isWithin(path, OWN)) return true;
  return user.role === "sales" ? isWithin(path, SALES_WORKS_IN) : canEdit(user);
}

function isWithin(path: string, screens: string[]): boolean {
  return screens.some((screen) => `${path}/`.startsWith(`${screen}/`));
}
