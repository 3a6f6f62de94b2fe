import { useRouteLoaderData } from "react-router";
import { canEdit, type User } from "./user";

/** For leaving out controls that would be refused; the guard is what enforces it. */
export function useCanEdit(): boolean {
  const user = useRouteLoaderData<{ user: User }>("routes/admin/layout")?.user;
  return user !== undefined && canEdit(user);
}
